/** The {@code synclab} command. */
@NonNullByDefault
package org.synclab.cli;

import org.eclipse.jdt.annotation.NonNullByDefault;
