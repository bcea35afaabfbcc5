/** The checker: a breadth-first search of every schedule, with starvation and exact bounds on figures. */
@NonNullByDefault
package org.synclab.engine.check;

import org.eclipse.jdt.annotation.NonNullByDefault;
