/** Compiles statements and expressions for the machine. Each world extends the emitters by its own words. */
@NonNullByDefault
package org.synclab.interpreter.compile;

import org.eclipse.jdt.annotation.NonNullByDefault;
