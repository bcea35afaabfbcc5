/** Finds, installs, builds and removes plugins: OSGi bundles that offer an algorithm library as a service. */
@NonNullByDefault
package org.synclab.plugins;

import org.eclipse.jdt.annotation.NonNullByDefault;
