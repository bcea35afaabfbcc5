/** The Plugins dialog. */
@NonNullByDefault
package org.synclab.ui.plugins.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
