/** The command and the options of live runs. */
@NonNullByDefault
package org.synclab.cli.internal.live;

import org.eclipse.jdt.annotation.NonNullByDefault;
