/** Pictures of runs and measurements, and exports. Nothing here needs a display. */
@NonNullByDefault
package org.synclab.charts;

import org.eclipse.jdt.annotation.NonNullByDefault;
