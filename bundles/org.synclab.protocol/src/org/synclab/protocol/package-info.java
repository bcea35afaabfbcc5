/**
 * The API that algorithms and kinds of problem are written against.
 *
 * <p>An algorithm is a {@link org.synclab.protocol.Site} with an {@link org.synclab.protocol.Algorithm} annotation. A
 * kind of problem is a {@link org.synclab.protocol.Referee} with a base class for its sites. A plugin lists its
 * algorithms in an {@link org.synclab.protocol.AlgorithmLibrary}.
 */
@NonNullByDefault
package org.synclab.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;
