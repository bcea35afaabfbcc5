package org.synclab.protocol;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Which facts each site can know of, for a field of a {@link WatchfulReferee}. A fact is a small number, of the referee's own
 * choosing, for something that happened at one site. Another site can know of it only if a chain of messages leads there from that
 * event, so a site that acts on a fact which it cannot know has guessed.
 */
public final class Hearsay {
    private final BigInteger[] known;

    private record Heard(BigInteger facts) implements Message {}

    /** None of so many sites knows anything. */
    public Hearsay(int sites) {
        known = new BigInteger[sites + 1];
        Arrays.fill(known, BigInteger.ZERO);
    }

    /** The fact, which is 0 or more, has just happened at the site. */
    public void witness(int site, int fact) {
        known[site] = known[site].setBit(fact);
    }

    /** Whether the site can know of the fact. */
    public boolean knows(int site, int fact) {
        return known[site].testBit(fact);
    }

    /** All that the site can know, as a tag for a message that it sends. */
    public Message tag(int site) {
        return new Heard(known[site]);
    }

    /** The site receives a message with that {@link #tag}. */
    public void hear(int site, Message tag) {
        known[site] = known[site].or(((Heard) tag).facts());
    }
}
