/** The commands for served tuple spaces. */
@NonNullByDefault
package org.synclab.cli.internal.space;

import org.eclipse.jdt.annotation.NonNullByDefault;
