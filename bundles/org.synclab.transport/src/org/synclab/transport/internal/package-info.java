/** Framing, encryption and the handshake. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal;
