/** The messages between a space server and its clients, and their bytes. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal.wire;
