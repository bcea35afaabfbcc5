/** The Eclipse compiler's set-up, the allow-list, and the rewriting of class files. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.compiler.internal;
