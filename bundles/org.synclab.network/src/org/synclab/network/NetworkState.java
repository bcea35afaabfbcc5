package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Fields;

/** What invariants can see. Every world of a {@link NetworkModel} is one. */
public interface NetworkState {
    /** Stands for every site in {@link #inFlight}. */
    int ANY_SITE = 0;

    /** How many sites are in that section. */
    int inside(String section);

    /** The field's value in the {@link Codec}'s form. It is the one at that index of {@link Fields#of} the site's class. */
    @Nullable
    Object field(int site, int index);

    /** How many messages of that type, or of any if it is null, are on their way between the sites. */
    int inFlight(@Nullable String type, int from, int to);
}
