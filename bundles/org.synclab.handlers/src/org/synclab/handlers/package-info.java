/** Algorithms that are written in the scenario language, as protocols. */
@NonNullByDefault
package org.synclab.handlers;

import org.eclipse.jdt.annotation.NonNullByDefault;
