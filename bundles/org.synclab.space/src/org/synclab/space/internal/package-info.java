/** The kernel behind {@link org.synclab.space.LocalSpace}: one lock around indexed tuples and indexed waiters. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.space.internal;
