/** The stepper, in which the user is the scheduler. */
@NonNullByDefault
package org.synclab.workbench.internal.step;

import org.eclipse.jdt.annotation.NonNullByDefault;
