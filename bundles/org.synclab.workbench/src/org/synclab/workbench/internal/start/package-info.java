/** Ways to begin: the examples and the wizards. */
@NonNullByDefault
package org.synclab.workbench.internal.start;

import org.eclipse.jdt.annotation.NonNullByDefault;
