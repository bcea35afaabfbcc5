/** Grades a class's submissions against a lab's scenarios, each in a process of its own. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.grading;
