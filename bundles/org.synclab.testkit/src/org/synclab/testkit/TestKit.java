package org.synclab.testkit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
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
    private final List<AlgorithmLibrary> libraries;
    private final Lab lab;

    private TestKit(List<AlgorithmLibrary> libraries) {
        Catalog catalog = new Catalog(libraries.stream().map(Catalog.Plugin::of).toList());
        if (!catalog.refusals().isEmpty()) {
            throw new AssertionError("SyncLab would refuse this library: "
                    + catalog.refusals().getFirst().reason());
        }
        this.libraries = libraries;
        this.lab = new Lab(catalog);
    }

    /** A kit that knows the algorithms of these libraries, and no others. */
    public static TestKit of(AlgorithmLibrary... libraries) {
        return new TestKit(Stream.of(libraries).toList());
    }

    /** Judges a scenario given as text. */
    public void assertPasses(String scenario) {
        judge(new SourceText("untitled.scenario", scenario), SourceProvider.NONE);
    }

    /** Judges a scenario file. */
    public void assertPasses(Path scenario) throws IOException {
        judge(SourceText.read(scenario), SourceProvider.FILES);
    }

    /** Judges every one of the libraries' {@linkplain AlgorithmLibrary#examples examples}. */
    public void assertExamplesPass() {
        if (libraries.stream().allMatch(library -> library.examples().isEmpty())) {
            throw new AssertionError("the library lists no examples");
        }
        for (AlgorithmLibrary library : libraries) {
            library.examples().forEach(example -> judge(read(library, example), SourceProvider.NONE));
        }
    }

    private static SourceText read(AlgorithmLibrary library, String example) {
        try (InputStream bytes = library.getClass().getResourceAsStream(example)) {
            if (bytes == null) {
                throw new AssertionError("the example " + example + " is not on the class path");
            }
            return SourceText.read(example, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
