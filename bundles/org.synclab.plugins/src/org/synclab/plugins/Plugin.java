package org.synclab.plugins;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A jar in the user's plugin folder.
 *
 * @param id the bundle's symbolic name, or the file's name if it is no bundle
 * @param version empty if it is no bundle
 * @param algorithms the ids of the algorithms that it brings
 * @param problem why it is not in use, as a clause such as "it needs Java 25"
 */
public record Plugin(String id, String version, Path file, List<String> algorithms, Optional<String> problem) {
    /** Copies the list. */
    public Plugin {
        algorithms = List.copyOf(algorithms);
    }
}
