/** The commands for a class: students' algorithms, grading, and the server models. */
@NonNullByDefault
package org.synclab.cli.internal.classroom;

import org.eclipse.jdt.annotation.NonNullByDefault;
