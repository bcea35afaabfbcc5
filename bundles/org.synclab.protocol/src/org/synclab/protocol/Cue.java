package org.synclab.protocol;

import java.util.List;

/**
 * A timeline line with one of a kind's own verbs: {@code at 5 request 2}.
 *
 * @param time when it is due in a run
 * @param verb one of {@link Kind#verbs}
 * @param site the first argument, a site that exists
 * @param arguments any further arguments
 */
public record Cue(long time, String verb, int site, List<Object> arguments) {
    /** Copies the arguments. */
    public Cue {
        arguments = List.copyOf(arguments);
    }
}
