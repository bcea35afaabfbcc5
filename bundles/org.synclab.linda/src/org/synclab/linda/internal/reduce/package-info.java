/** What a program's text and a query allow a search to leave out. */
@NonNullByDefault
package org.synclab.linda.internal.reduce;

import org.eclipse.jdt.annotation.NonNullByDefault;
