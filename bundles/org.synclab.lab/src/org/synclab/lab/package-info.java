/** SyncLab's use cases, on which the command line and the workbench are thin front ends. Start at {@link org.synclab.lab.Lab}. */
@NonNullByDefault
package org.synclab.lab;

import org.eclipse.jdt.annotation.NonNullByDefault;
