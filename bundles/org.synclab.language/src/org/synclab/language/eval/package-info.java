/** Compiles expressions into closures that may be evaluated many times, from many threads. */
@NonNullByDefault
package org.synclab.language.eval;

import org.eclipse.jdt.annotation.NonNullByDefault;
