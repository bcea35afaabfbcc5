package org.synclab.engine;

/** What a condition can see of a state, in the terms of the model that it is about. A reduction may hide all else. */
public interface Sight {
    /** That of a condition of which nothing is known. */
    Sight EVERYTHING = new Sight() {};
}
