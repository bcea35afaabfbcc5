/**
 * The same sites on real threads, sockets and worker processes. They report their steps, and these are replayed in the
 * engine as they come, which gives the trace and the verdict, and tells for certain when the run is over.
 */
@NonNullByDefault
package org.synclab.live;

import org.eclipse.jdt.annotation.NonNullByDefault;
