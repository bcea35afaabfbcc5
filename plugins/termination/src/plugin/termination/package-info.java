/** Termination detection. */
@NonNullByDefault
package plugin.termination;

import org.eclipse.jdt.annotation.NonNullByDefault;
