package org.synclab.network;

import org.eclipse.jdt.annotation.Nullable;

/** What invariants can see. Every world of a {@link NetworkModel} is one. */
public interface NetworkState {
    /** Stands for every site in {@link #inFlight}. */
    int ANY_SITE = 0;

    /** How many sites are in that section. */
    int inside(String section);

    /** One of the site's {@linkplain Machine#variable variables}. */
    @Nullable
    Object variable(int site, int index);

    /** How many messages of that type, or of any if it is null, are on their way between the sites. */
    int inFlight(@Nullable String type, int from, int to);
}
