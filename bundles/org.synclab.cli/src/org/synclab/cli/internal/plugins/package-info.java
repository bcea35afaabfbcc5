/** The commands for plugins. */
@NonNullByDefault
package org.synclab.cli.internal.plugins;

import org.eclipse.jdt.annotation.NonNullByDefault;
