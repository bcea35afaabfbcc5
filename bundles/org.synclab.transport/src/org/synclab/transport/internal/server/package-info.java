/** The space server. All of it runs on one I/O thread, so none of it needs a lock. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal.server;
