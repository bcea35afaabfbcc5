package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.synclab.compiler.AlgorithmCompiler;
import org.synclab.compiler.AlgorithmTemplate;
import org.synclab.compiler.JavaSource;
import org.synclab.engine.Watcher;
import org.synclab.language.ScenarioException;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** A student's one Java file, from the template to a handler that goes wrong. */
class OwnAlgorithmTest {
    private static final String REQUEST = "send(COORDINATOR, new Request());";

    private final Lab lab = new Lab(Catalog.fromClassPath());

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aTemplateMeetsItsOwnExpectations(AlgorithmTemplate template) throws IOException {
        Experiment experiment = lab.load(template.writeTo(folder, "Mine").getLast(), Map.of());

        assertThat(experiment.judge(Watcher.NONE)).hasSize(3).allMatch(Judgement::passed);
        assertThat(experiment.warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queue.remove();                                    | NoSuchElementException
            assert id() < 0 : "my claim";                      | my claim
            while (id() > 0) { }                               | endless
            setTimer(null, 1);                                 | a timer's name cannot be null
            onRequest();                                       | endless
            """)
    void aFailingHandlerIsAViolationAtItsLine(String code, String reason) throws IOException {
        int line = change(REQUEST, code);
        Experiment experiment = lab.load(folder.resolve("Mine.scenario"), Map.of());
        Trace trace = experiment.run().trace();

        assertThat(trace.ending().outcome()).isEqualTo(Outcome.VIOLATION);
        assertThat(trace.ending().reason()).contains(reason, "Mine.java", String.valueOf(line));
        assertThat(trace.steps()).isNotEmpty();
        assertThat(Expectations.firstFault(experiment)).contains(reason);
    }

    @ParameterizedTest
    @CsvSource({
        "static final int N = spin(); static int spin() { while (true) { } }",
        "static final int N = Integer.parseInt(\"x\");",
        "final int n = spin(); int spin() { return spin(); }"
    })
    void aFailingInitialiserIsOnlyMetWhenRunning(String members) throws IOException {
        change("// A message is a record.", members + " //");
        Path scenario = folder.resolve("Mine.scenario");

        assertThat(lab.validate(SourceText.read(scenario), SourceProvider.FILES))
                .isEmpty();
        for (int attempt = 0; attempt < 2; attempt++) {
            assertThat(failureOfRunning(scenario)).contains("Mine.java");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java.util.Stack<Integer> asked = new java.util.Stack<>(); | asked.push(1);                      | false
            Object all = others(), awaited;                           | awaited = all;                      | false
            int[] counts = {1};                                       | print("" + counts + this);          | false
            java.util.List<Integer> all = others();                   | all.clear();                        | true
            """)
    void aCheckAgreesWithARun(String fields, String code, boolean violation) throws IOException {
        change(REQUEST, code + REQUEST + "} " + fields + " {");
        Path scenario = Files.writeString(folder.resolve("Mine.scenario"), """
                algorithm "Mine.java" { sites = 2  requests = 2 }
                expect run: violation == %1$s
                expect check: violation == %1$s
                """.formatted(violation));
        assertThat(lab.load(scenario, Map.of()).judge(Watcher.NONE))
                .extracting(Judgement::reason)
                .containsExactly("", "");
    }

    @Test
    void anEditTakesEffectAtTheNextLoad() throws IOException {
        change(REQUEST, "print(\"one\"); " + REQUEST);
        Experiment before = lab.load(folder.resolve("Mine.scenario"), Map.of());
        Path java = folder.resolve("Mine.java");
        Files.writeString(java, Files.readString(java).replace(REQUEST, "enter();"));

        assertThat(lab.load(folder.resolve("Mine.scenario"), Map.of("N", "9"))
                        .run()
                        .trace()
                        .ending()
                        .outcome())
                .isEqualTo(Outcome.VIOLATION);
        assertThat(before.run().trace().ending().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @Test
    void optionsThatAHandlerPutsInAFieldAreState() throws IOException {
        change(
                "// A message is a record.",
                "org.synclab.protocol.Options kept; protected void onStart() { kept = options(); } //");
        Path java = folder.resolve("Mine.java");
        Files.writeString(java, Files.readString(java).replace(REQUEST, "kept.integer(\"sites\"); " + REQUEST));

        assertThat(lab.load(folder.resolve("Mine.scenario"), Map.of()).judge(Watcher.NONE))
                .allMatch(Judgement::passed);
    }

    @Test
    void aCopyOfABuiltInAlgorithmKeepsTheRules() throws IOException {
        AlgorithmCompiler compiler = new AlgorithmCompiler(lab.catalog().siteBases());
        List<AlgorithmInfo> singleFiles = new ArrayList<>();
        for (AlgorithmInfo algorithm : lab.catalog().algorithms()) {
            algorithm.standalone().ifPresent(source -> singleFiles.add(algorithm));
        }

        assertThat(singleFiles).hasSizeGreaterThan(5);
        for (AlgorithmInfo algorithm : singleFiles) {
            String text = algorithm.standalone().orElseThrow().replaceFirst("package .*;", "");
            JavaSource copy = new JavaSource(algorithm.name() + ".java", text);
            assertThat(compiler.compile(copy).problems()).isEmpty();
        }
    }

    private String failureOfRunning(Path scenario) throws IOException {
        try {
            return lab.load(scenario, Map.of()).run().trace().ending().reason();
        } catch (ScenarioException refused) {
            return refused.getMessage();
        }
    }

    /** Writes the template with one part changed, and returns that part's line. */
    private int change(String part, String replacement) throws IOException {
        Path java = AlgorithmTemplate.MUTEX.writeTo(folder, "Mine").getFirst();
        String text = Files.readString(java);
        Files.writeString(java, text.replace(part, replacement));
        List<String> before = text.substring(0, text.indexOf(part)).lines().toList();
        return before.size();
    }
}
