/** The rules of the tuple world, the same for runs and searches. */
@NonNullByDefault
package org.synclab.linda.internal.world;

import org.eclipse.jdt.annotation.NonNullByDefault;
