/** Translates a scenario's model into code for the machine. */
@NonNullByDefault
package org.synclab.linda.internal.compile;

import org.eclipse.jdt.annotation.NonNullByDefault;
