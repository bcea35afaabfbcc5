/** The space-time diagram: laid out once per trace, and painted one window at a time. */
@NonNullByDefault
package org.synclab.charts.diagram;

import org.eclipse.jdt.annotation.NonNullByDefault;
