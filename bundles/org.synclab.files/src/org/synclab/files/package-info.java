/** Writes users' files safely, and says why that failed. */
@NonNullByDefault
package org.synclab.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
