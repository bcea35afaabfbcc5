/** Waves and spanning trees. */
@NonNullByDefault
package plugin.waves;

import org.eclipse.jdt.annotation.NonNullByDefault;
