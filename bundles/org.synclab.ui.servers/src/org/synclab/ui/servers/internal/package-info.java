/** The view that runs the server-model lab and charts its results. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.ui.servers.internal;
