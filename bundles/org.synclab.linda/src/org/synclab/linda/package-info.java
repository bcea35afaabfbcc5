/** Linda programs: compiled once, then simulated, checked, or run on real threads and sockets. */
@NonNullByDefault
package org.synclab.linda;

import org.eclipse.jdt.annotation.NonNullByDefault;
