/** The sweep view. */
@NonNullByDefault
package org.synclab.ui.views.internal.sweep;

import org.eclipse.jdt.annotation.NonNullByDefault;
