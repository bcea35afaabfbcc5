/** Mutual exclusion as a kind of problem. An algorithm extends {@link org.synclab.mutex.MutexSite}. */
@NonNullByDefault
package org.synclab.mutex;

import org.eclipse.jdt.annotation.NonNullByDefault;
