/** The machine that runs one process from one need of the world to the next. */
@NonNullByDefault
package org.synclab.linda.internal.vm;

import org.eclipse.jdt.annotation.NonNullByDefault;
