/** How the engine hosts sites and referees. This is no API for plugins, and may change in any release. */
@NonNullByDefault
package org.synclab.protocol.spi;

import org.eclipse.jdt.annotation.NonNullByDefault;
