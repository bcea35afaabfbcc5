/** Compiles Java in memory, and makes a student's algorithm safe to check: deterministic and bounded. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.compiler;
