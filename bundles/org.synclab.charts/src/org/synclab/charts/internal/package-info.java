/** The back ends of pictures, and the writers of export formats. */
@NonNullByDefault
package org.synclab.charts.internal;

import org.eclipse.jdt.annotation.NonNullByDefault;
