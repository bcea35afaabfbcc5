/** Turns text into the model, and the model into text. */
@NonNullByDefault
package org.synclab.language.internal.text;

import org.eclipse.jdt.annotation.NonNullByDefault;
