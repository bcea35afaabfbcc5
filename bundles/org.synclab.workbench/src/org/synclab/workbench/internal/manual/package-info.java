/** The manual, shown without a web engine. */
@NonNullByDefault
package org.synclab.workbench.internal.manual;

import org.eclipse.jdt.annotation.NonNullByDefault;
