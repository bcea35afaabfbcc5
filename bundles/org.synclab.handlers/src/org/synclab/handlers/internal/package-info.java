/** Compiles a protocol's handlers, and runs them on an instance of its kind's Java base class. */
@NonNullByDefault
package org.synclab.handlers.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
