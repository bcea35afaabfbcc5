/** Finds the students in what a learning platform hands out, and their files in what they have packed. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.grading.internal.intake;
