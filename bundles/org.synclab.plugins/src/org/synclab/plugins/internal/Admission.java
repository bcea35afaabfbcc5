package org.synclab.plugins.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.synclab.plugins.PluginException;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.AlgorithmLibrary;

/** Lets in a plugin's libraries whole, or not at all. */
final class Admission {
    private final List<AlgorithmLibrary> libraries;
    private final Map<String, String> owners = new HashMap<>();

    Admission(List<AlgorithmLibrary> builtIn) {
        libraries = new ArrayList<>(builtIn);
    }

    /** Returns the ids of the plugin's algorithms. */
    List<String> admit(String plugin, List<AlgorithmLibrary> offered) throws PluginException {
        if (owners.isEmpty()) {
            ids(libraries).forEach(id -> owners.put(id, "SyncLab"));
        }
        List<String> ids = ids(offered);
        for (String id : ids) {
            if (owners.containsKey(id)) {
                throw new PluginException("its algorithm \"" + id + "\" has the id of one from " + owners.get(id));
            }
        }
        ids.forEach(id -> owners.put(id, "the plugin " + plugin));
        libraries.addAll(offered);
        return ids;
    }

    List<AlgorithmLibrary> libraries() {
        return List.copyOf(libraries);
    }

    private static List<String> ids(List<AlgorithmLibrary> libraries) throws PluginException {
        List<String> ids = new ArrayList<>();
        try {
            for (AlgorithmLibrary library : libraries) {
                for (Class<?> type : library.algorithms()) {
                    Algorithm algorithm = type.getAnnotation(Algorithm.class);
                    if (algorithm == null) {
                        throw new PluginException(type.getName() + " has no @Algorithm annotation");
                    }
                    ids.add(algorithm.id());
                }
                for (String example : library.examples()) {
                    if (library.getClass().getResource(example) == null) {
                        throw new PluginException("its example " + example + " is not in its jar");
                    }
                }
            }
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            throw new PluginException("its algorithm library fails with " + e);
        }
        return ids;
    }
}
