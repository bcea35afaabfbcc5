/** The hub that all views of a run follow. */
@NonNullByDefault
package org.synclab.ui.views;

import org.eclipse.jdt.annotation.NonNullByDefault;
