/** The hub that all views of a run follow, and the widgets that other bundles reuse. */
@NonNullByDefault
package org.synclab.ui.views;

import org.eclipse.jdt.annotation.NonNullByDefault;
