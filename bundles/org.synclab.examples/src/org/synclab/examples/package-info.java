/**
 * The example library.
 *
 * <p>The files are under {@code examples/TOPIC/}. Each topic's {@code index.txt} names them in teaching order, one a
 * line. A line that starts with {@code +} names a supporting file, which is written out but not listed.
 */
@NonNullByDefault
package org.synclab.examples;

import org.eclipse.jdt.annotation.NonNullByDefault;
