/** The state of a run: indexed, so that a step costs the same however large the run is. */
@NonNullByDefault
package org.synclab.linda.internal.run;

import org.eclipse.jdt.annotation.NonNullByDefault;
