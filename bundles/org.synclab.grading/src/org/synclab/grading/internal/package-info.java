/** The child process, what it reports, and the files that it may read. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.grading.internal;
