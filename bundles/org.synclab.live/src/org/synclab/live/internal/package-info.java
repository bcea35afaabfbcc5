/** The real sites, their links, and the conductor that merges their steps. */
@NonNullByDefault
package org.synclab.live.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
