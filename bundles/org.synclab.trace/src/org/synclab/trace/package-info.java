/** What every way of running a scenario yields: its origin, the choices made, the events and the ending. */
@NonNullByDefault
package org.synclab.trace;

import org.eclipse.jdt.annotation.NonNullByDefault;
