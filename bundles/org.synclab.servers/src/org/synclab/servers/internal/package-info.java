/** Sockets, worker processes and the measuring client. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.servers.internal;
