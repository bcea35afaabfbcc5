/** Consensus and atomic commit. */
@NonNullByDefault
package plugin.agreement;

import org.eclipse.jdt.annotation.NonNullByDefault;
