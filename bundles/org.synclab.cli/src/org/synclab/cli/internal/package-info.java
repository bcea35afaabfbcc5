/** The root command, and what all commands share. */
@NonNullByDefault
package org.synclab.cli.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
