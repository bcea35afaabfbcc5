/** A concurrent Linda tuple space. Start with {@link org.synclab.space.LocalSpace}. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.space;
