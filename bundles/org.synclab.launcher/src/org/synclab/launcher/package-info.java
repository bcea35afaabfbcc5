/** What the launch scripts start. It runs on a plain class path, and starts Equinox. */
@NonNullByDefault
package org.synclab.launcher;

import org.eclipse.jdt.annotation.NonNullByDefault;
