/** The checks that need nothing but a scenario's text and the files it uses. */
@NonNullByDefault
package org.synclab.language.internal.check;

import org.eclipse.jdt.annotation.NonNullByDefault;
