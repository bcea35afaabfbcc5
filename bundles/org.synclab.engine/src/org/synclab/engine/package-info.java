/** One meaning, several drivers: a {@link org.synclab.engine.World} is simulated, stepped, replayed and checked. */
@NonNullByDefault
package org.synclab.engine;

import org.eclipse.jdt.annotation.NonNullByDefault;
