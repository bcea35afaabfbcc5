package org.synclab.protocol.spi;

import org.eclipse.jdt.annotation.Nullable;

/** What a site or referee runs on. */
public interface Host {
    /** The site's number, or 0 for the referee. */
    int id();

    /** How many sites there are. */
    int sites();

    /** What the scenario says. */
    Setting setting();

    /** Copies what it sends and stores. */
    Codec codec();

    /** Carries out an effect, and returns the answer if it asks for one. */
    @Nullable
    Object perform(Effect effect);
}
