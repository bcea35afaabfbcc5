/** The world of sites that exchange messages over a network with faults. */
@NonNullByDefault
package org.synclab.network;

import org.eclipse.jdt.annotation.NonNullByDefault;
