/** The view of a tuple space on a server. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.ui.space.internal;
