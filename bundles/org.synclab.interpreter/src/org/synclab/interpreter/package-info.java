/** A stack machine for the statements that every world has. Each world adds instructions of its own. */
@NonNullByDefault
package org.synclab.interpreter;

import org.eclipse.jdt.annotation.NonNullByDefault;
