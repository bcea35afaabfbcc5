/** Reads scenario text into the EMF model, says what is wrong with it and where, and works out its params. */
@NonNullByDefault
package org.synclab.language;

import org.eclipse.jdt.annotation.NonNullByDefault;
