/** Lets the author of a plugin check its algorithms from JUnit, or any other test framework. */
@NonNullByDefault
package org.synclab.testkit;

import org.eclipse.jdt.annotation.NonNullByDefault;
