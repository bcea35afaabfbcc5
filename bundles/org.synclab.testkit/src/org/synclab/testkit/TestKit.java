package org.synclab.testkit;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
import org.synclab.lab.Shipment;
import org.synclab.language.ScenarioException;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.protocol.AlgorithmLibrary;

/**
 * Judges the {@code expect} lines of scenarios, as {@code synclab test} does, against algorithms on the class path.
 *
 * <p>Each method throws an {@link AssertionError} that names every expectation not met. It does so too for an error
 * in a scenario, and when there is nothing to judge, so that a test cannot pass by mistake.
 */
public final class TestKit {
    private final List<Catalog.Plugin> tested;
    private final Lab lab;

    private TestKit(List<Catalog.Plugin> given, List<Catalog.Plugin> tested) {
        Catalog catalog =
                new Catalog(Stream.concat(given.stream(), tested.stream()).toList());
        if (!catalog.refusals().isEmpty()) {
            throw new AssertionError("SyncLab would refuse this library: "
                    + catalog.refusals().getFirst().reason());
        }
        this.tested = tested;
        this.lab = new Lab(catalog);
    }

    /** A kit that knows the algorithms of these libraries, and no others. */
    public static TestKit of(AlgorithmLibrary... libraries) {
        return new TestKit(
                List.of(), Stream.of(libraries).map(Catalog.Plugin::of).toList());
    }

    /**
     * A kit that knows the protocols, kinds and examples in a plugin's folder, and every library on the class path. The
     * plugin's classes must be on the class path too.
     */
    public static TestKit ofFolder(Path plugin) throws IOException {
        Shipment shipment = Shipment.read(
                plugin, Objects.requireNonNull(Thread.currentThread().getContextClassLoader()));
        return new TestKit(
                Catalog.fromClassPath().plugins(),
                List.of(new Catalog.Plugin(plugin.toString(), "", Catalog.Plugin.NO_LIBRARY, shipment)));
    }

    /** Judges a scenario given as text. */
    public void assertPasses(String scenario) {
        judge(new SourceText("untitled.scenario", scenario), SourceProvider.NONE);
    }

    /** Judges a scenario file. */
    public void assertPasses(Path scenario) throws IOException {
        judge(SourceText.read(scenario), SourceProvider.FILES);
    }

    /** Judges every one of the libraries' {@linkplain AlgorithmLibrary#examples examples}, or of the folder's. */
    public void assertExamplesPass() {
        List<SourceText> examples = new ArrayList<>();
        for (Catalog.Plugin plugin : tested) {
            try {
                examples.addAll(plugin.examples());
            } catch (IOException missing) {
                throw new AssertionError(missing.getMessage(), missing);
            }
        }
        if (examples.isEmpty()) {
            throw new AssertionError("the library lists no examples");
        }
        examples.forEach(example -> judge(example, SourceProvider.NONE));
    }

    private void judge(SourceText scenario, SourceProvider files) {
        try {
            judge(lab.load(scenario, files, Map.of()));
        } catch (ScenarioException mistake) {
            throw new AssertionError(mistake.getMessage(), mistake);
        }
    }

    private static void judge(Experiment experiment) {
        List<Judgement> judgements = experiment.judge(Watcher.NONE);
        if (judgements.isEmpty()) {
            throw new AssertionError(experiment.title() + " has no expect line");
        }
        String failures = judgements.stream()
                .filter(judgement -> !judgement.passed())
                .map(failed -> "\n  line " + failed.goal().line() + ", "
                        + failed.goal().title() + ": " + failed.reason())
                .collect(Collectors.joining());
        if (!failures.isEmpty()) {
            throw new AssertionError(experiment.title() + " does not meet its expectations:" + failures);
        }
    }
}
