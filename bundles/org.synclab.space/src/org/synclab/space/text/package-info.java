/** The one printer of values, which the language and the reports share with the kernel. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.space.text;
