/** From a parsed scenario to an engine model, and the judging of expectations. */
@NonNullByDefault
package org.synclab.lab.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
