/** The immutable values of the scenario language, and what its operators and built-in functions do with them. */
@NonNullByDefault
package org.synclab.language.value;

import org.eclipse.jdt.annotation.NonNullByDefault;
