/** Tuple spaces over the network: {@link org.synclab.transport.space.SpaceServer} and its client. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.space;
