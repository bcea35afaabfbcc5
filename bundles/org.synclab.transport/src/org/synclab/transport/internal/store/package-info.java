/** The data folder of a space server. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal.store;
