/** Loads bundles into the running framework, and says why one does not work. */
@NonNullByDefault
package org.synclab.plugins.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
