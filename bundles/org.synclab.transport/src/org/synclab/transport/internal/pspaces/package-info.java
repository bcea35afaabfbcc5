/** The gate for jSpace clients. No class is ever loaded by a name that a client sends. */
@org.eclipse.jdt.annotation.NonNullByDefault
package org.synclab.transport.internal.pspaces;
