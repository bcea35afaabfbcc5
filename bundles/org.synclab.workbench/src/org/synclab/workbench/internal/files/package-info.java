/** The user's files: editors, the explorer, and recent files. */
@NonNullByDefault
package org.synclab.workbench.internal.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
