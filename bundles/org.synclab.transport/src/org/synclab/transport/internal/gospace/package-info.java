/** The gate for goSpace clients, which speak Go's gob encoding. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal.gospace;
