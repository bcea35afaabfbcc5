/** The checker's search, state store and graph analyses. */
@NonNullByDefault
package org.synclab.engine.internal.check;

import org.eclipse.jdt.annotation.NonNullByDefault;
