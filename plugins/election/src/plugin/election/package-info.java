/** Leader election. */
@NonNullByDefault
package plugin.election;

import org.eclipse.jdt.annotation.NonNullByDefault;
