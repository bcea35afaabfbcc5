/** What a third party's view needs to follow the event that is selected in the window. */
@NonNullByDefault
package org.synclab.ui.views.selection;

import org.eclipse.jdt.annotation.NonNullByDefault;
