/** The client of a space server. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal.client;
