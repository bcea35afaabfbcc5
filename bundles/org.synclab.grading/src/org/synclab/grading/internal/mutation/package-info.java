/** Small changes to a solution, and other sizes at which to try them. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.grading.internal.mutation;
