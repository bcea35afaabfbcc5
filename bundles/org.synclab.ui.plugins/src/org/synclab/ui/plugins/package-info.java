/** The Plugins dialog. */
@NonNullByDefault
package org.synclab.ui.plugins;

import org.eclipse.jdt.annotation.NonNullByDefault;
