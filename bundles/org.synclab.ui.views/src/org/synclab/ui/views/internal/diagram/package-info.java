/** The diagram view. */
@NonNullByDefault
package org.synclab.ui.views.internal.diagram;

import org.eclipse.jdt.annotation.NonNullByDefault;
