/** What SyncLab says about a run, a check or a test, once, and how that is set as text and as HTML. */
@NonNullByDefault
package org.synclab.charts.report;

import org.eclipse.jdt.annotation.NonNullByDefault;
