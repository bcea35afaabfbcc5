package org.synclab.examples;

import java.util.List;
import java.util.stream.Stream;

/**
 * A folder of the library.
 *
 * @param title the name to show, such as "Mutual exclusion"
 * @param examples the scenarios to offer, in teaching order
 * @param supporting the files that only go with them
 */
public record Topic(String title, List<Example> examples, List<Example> supporting) {
    /** Copies the lists. */
    public Topic {
        examples = List.copyOf(examples);
        supporting = List.copyOf(supporting);
    }

    /** All its files. */
    public List<Example> files() {
        return Stream.concat(examples.stream(), supporting.stream()).toList();
    }
}
