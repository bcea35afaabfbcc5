/** Framing, the handshake and the set-up of sockets. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal;
