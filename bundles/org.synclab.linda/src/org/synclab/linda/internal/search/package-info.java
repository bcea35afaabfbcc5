/** The state of a search: a short vector of small ints, and tables that all threads share. */
@NonNullByDefault
package org.synclab.linda.internal.search;

import org.eclipse.jdt.annotation.NonNullByDefault;
