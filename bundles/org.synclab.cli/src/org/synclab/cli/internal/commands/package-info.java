/** The commands on scenarios and traces. */
@NonNullByDefault
package org.synclab.cli.internal.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
