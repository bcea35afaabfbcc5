/** The tuple space and its server, each beside the limit that it is held to. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.benchmarks.space;
