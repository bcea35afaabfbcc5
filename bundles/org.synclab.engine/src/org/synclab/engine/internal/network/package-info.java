/** The rules and the state of the network world. */
@NonNullByDefault
package org.synclab.engine.internal.network;

import org.eclipse.jdt.annotation.NonNullByDefault;
