package org.synclab.protocol;

import java.util.List;

/**
 * What a plugin brings. Register an implementation as an OSGi service, and in {@code META-INF/services} for use on a
 * plain class path.
 */
public interface AlgorithmLibrary {
    /** The classes that have an {@link Algorithm} annotation. */
    List<Class<?>> algorithms();

    /** Example scenarios, as absolute resource names in the plugin's jar, such as {@code "/examples/ring.scenario"}. */
    default List<String> examples() {
        return List.of();
    }
}
