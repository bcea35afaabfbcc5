/** What every part of the workbench shares: views, settings and background work. */
@NonNullByDefault
package org.synclab.workbench.internal.shell;

import org.eclipse.jdt.annotation.NonNullByDefault;
