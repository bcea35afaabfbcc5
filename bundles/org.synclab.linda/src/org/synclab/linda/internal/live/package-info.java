/** Runs processes on threads over a real tuple space, and follows them in the tuple world. */
@NonNullByDefault
package org.synclab.linda.internal.live;

import org.eclipse.jdt.annotation.NonNullByDefault;
