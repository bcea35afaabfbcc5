package org.synclab.plugins.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.osgi.framework.Bundle;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.plugins.Plugin;
import org.synclab.plugins.PluginException;

/** What a set of jars brings, beside the built-in algorithms. */
public record Loaded(List<Plugin> plugins, Catalog catalog) {
    /** Makes the framework hold just these plugins. Of two that clash, the earlier one is used. */
    public static Loaded from(Bundles bundles, List<Path> files) {
        Map<Path, Jar> jars = new LinkedHashMap<>();
        Map<Path, String> problems = new LinkedHashMap<>();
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
                problems.put(file, e.problem());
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
                problems.put(file, e.problem());
            }
        });

        List<Catalog.Plugin> candidates = new ArrayList<>(bundles.builtIn());
        installed.forEach((file, bundle) -> {
            try {
                candidates.addAll(bundles.start(bundle, Objects.requireNonNull(jars.get(file))));
            } catch (PluginException e) {
                problems.put(file, e.problem());
            }
        });
        List<Catalog.Refusal> unloaded = new ArrayList<>();
        problems.forEach(
                (file, problem) -> unloaded.add(new Catalog.Refusal(String.valueOf(file.getFileName()), problem)));
        Catalog catalog = new Catalog(candidates, unloaded, Extras::offers);
        for (Catalog.Refusal refusal : catalog.refusals()) {
            Path file = ids.get(refusal.plugin());
            if (file != null) {
                problems.putIfAbsent(file, refusal.reason());
            }
        }
        return new Loaded(
                files.stream()
                        .map(file -> describe(file, jars.get(file), problems.get(file), catalog))
                        .toList(),
                catalog);
    }

    private static Plugin describe(Path file, @Nullable Jar jar, @Nullable String problem, Catalog catalog) {
        String id = jar == null ? String.valueOf(file.getFileName()) : jar.id();
        List<String> algorithms = catalog.algorithms().stream()
                .filter(algorithm -> problem == null && algorithm.plugin().equals(id))
                .map(AlgorithmInfo::id)
                .toList();
        return new Plugin(id, jar == null ? "" : jar.version(), file, algorithms, Optional.ofNullable(problem));
    }
}
