/** Ordered broadcast. */
@NonNullByDefault
package plugin.broadcast;

import org.eclipse.jdt.annotation.NonNullByDefault;
