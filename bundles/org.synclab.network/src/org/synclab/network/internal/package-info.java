/** The rules and the state of the network world. */
@NonNullByDefault
package org.synclab.network.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
