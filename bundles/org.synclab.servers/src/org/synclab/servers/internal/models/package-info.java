/** One short class per server model, written to be read. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.servers.internal.models;
