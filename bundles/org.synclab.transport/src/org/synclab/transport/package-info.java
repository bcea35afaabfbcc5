/** Authenticated TCP connections that carry length-prefixed frames. Start with {@link org.synclab.transport.Network}. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport;
