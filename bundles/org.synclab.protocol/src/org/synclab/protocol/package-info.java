/**
 * The API that algorithms and kinds of problem are written against.
 *
 * <p>An algorithm is a {@link org.synclab.protocol.Site} with an {@link org.synclab.protocol.Algorithm} annotation. A
 * kind of problem is a {@link org.synclab.protocol.Referee} with a base class for its sites. A plugin lists its
 * algorithms in an {@link org.synclab.protocol.AlgorithmLibrary}.
 *
 * <p>Code written against this package keeps working in every later release. A class that is there to be extended gains
 * no abstract or final method, and an annotation no element without a default.
 */
@NonNullByDefault
package org.synclab.protocol;

import org.eclipse.jdt.annotation.NonNullByDefault;
