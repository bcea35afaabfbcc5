package org.synclab.plugins.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.synclab.plugins.Plugin;
import org.synclab.plugins.PluginException;
import org.synclab.plugins.internal.Bundles.Jar;
import org.synclab.protocol.AlgorithmLibrary;

/**
 * What a set of jars brings.
 *
 * @param libraries the built-in ones, then those of the plugins that work
 */
public record Loaded(List<Plugin> plugins, List<AlgorithmLibrary> libraries) {
    /** Makes the framework hold just these plugins. Of two that clash, the earlier one is used. */
    public static Loaded from(Bundles bundles, List<Path> files) {
        Map<Path, Jar> jars = new LinkedHashMap<>();
        Map<Path, String> problems = new HashMap<>();
        Map<String, Path> ids = new HashMap<>();
        for (Path file : files) {
            try {
                Jar jar = Jar.read(file);
                jars.put(file, jar);
                Path first = ids.putIfAbsent(jar.id(), file);
                if (first != null) {
                    problems.put(file, "it is a second copy: " + first.getFileName() + " has the same id");
                }
            } catch (PluginException e) {
                problems.put(file, String.valueOf(e.getMessage()));
            }
        }
        bundles.retain(ids.values().stream().map(jars::get).toList());

        // All are installed before any is started, as one may build on another.
        Map<Path, Bundle> installed = new LinkedHashMap<>();
        jars.forEach((file, jar) -> {
            try {
                if (!problems.containsKey(file)) {
                    installed.put(file, bundles.install(jar));
                }
            } catch (PluginException e) {
                problems.put(file, String.valueOf(e.getMessage()));
            }
        });

        Admission admission = new Admission(bundles.builtIn());
        List<Plugin> plugins = new ArrayList<>();
        for (Path file : files) {
            Jar jar = jars.get(file);
            String id = jar == null ? String.valueOf(file.getFileName()) : jar.id();
            List<String> algorithms = List.of();
            try {
                if (installed.containsKey(file)) {
                    algorithms = admission.admit(id, bundles.start(installed.get(file)));
                }
            } catch (PluginException e) {
                problems.put(file, String.valueOf(e.getMessage()));
            }
            plugins.add(new Plugin(
                    id, jar == null ? "" : jar.version(), file, algorithms, Optional.ofNullable(problems.get(file))));
        }
        return new Loaded(List.copyOf(plugins), admission.libraries());
    }
}
