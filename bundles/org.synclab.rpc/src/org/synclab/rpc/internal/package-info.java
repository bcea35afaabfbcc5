/** The built-in client and server. */
@NonNullByDefault
package org.synclab.rpc.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
