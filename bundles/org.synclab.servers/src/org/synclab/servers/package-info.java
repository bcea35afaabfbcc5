/** The server-model lab: six servers for one line protocol, and the client that measures them. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.servers;
