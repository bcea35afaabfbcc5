/** Consistent snapshots. */
@NonNullByDefault
package plugin.snapshots;

import org.eclipse.jdt.annotation.NonNullByDefault;
