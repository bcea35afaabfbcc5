/**
 * Reads scenario text into the EMF model, says what is wrong with it and where, and works out its params.
 *
 * <p>Other tools can rely on {@link org.synclab.language.ScenarioResourceFactory} alone. The rest serves SyncLab's own
 * bundles, and changes freely.
 */
@NonNullByDefault
package org.synclab.language;

import org.eclipse.jdt.annotation.NonNullByDefault;
