/** Where a server is, and how a connection to it is protected. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport;
