/** Java classes as a source of algorithms. Nothing else in a network, a live run or a front end reflects on them. */
@NonNullByDefault
package org.synclab.network.classes;

import org.eclipse.jdt.annotation.NonNullByDefault;
