/** What the drivers share. */
@NonNullByDefault
package org.synclab.engine.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
