/** The built-in mutual-exclusion algorithms. */
@NonNullByDefault
package org.synclab.mutex.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
