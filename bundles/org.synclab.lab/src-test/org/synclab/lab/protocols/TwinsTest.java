package org.synclab.lab.protocols;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Findings;
import org.synclab.lab.Catalog;
import org.synclab.lab.CheckRequest;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;

/** Each example protocol is its built-in twin to the checker. */
class TwinsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    ricart-agrawala    | ricart-agrawala    | sites = 2  requests = 3
    ricart-agrawala    | ricart-agrawala    | requests = [2, 1, 1]
    k-entry            | k-mutex            | k = 2  requests = [2, 1, 1]
    carvalho-roucairol | carvalho-roucairol | sites = 2  requests = 3
    carvalho-roucairol | carvalho-roucairol | requests = [1, 2, 1]
    maekawa            | maekawa            | quorums = [[1, 2], [2, 3], [3, 1]]  requests = [2, 1, 1]
    maekawa            | maekawa            | quorums = [[1, 2, 3], [2, 3], [3]]
    naimi-trehel       | naimi-trehel       | requests = 2
    naimi-trehel       | naimi-trehel       | requests = "forever"
    naimi-trehel       | naimi-trehel       | sites = 4
    """)
    void theSameVerdictsAndBoundsWithNoMoreStates(String example, String builtIn, String options) throws IOException {
        String text = Files.readString(Path.of(
                System.getProperty("synclab.root"),
                "bundles/org.synclab.examples/examples/protocols",
                example + ".scenario"));
        for (String network : List.of("", " network { fifo = false }", " network { loss = 0.1  faults = 1 }")) {
            String rest = " { " + options + " }" + network;
            Experiment protocol =
                    LAB.load(text.substring(0, text.indexOf("algorithm \"mine\"")) + "algorithm \"mine\"" + rest);
            Experiment twin = LAB.load("algorithm \"" + builtIn + "\"" + rest);
            Findings ours = check(protocol);
            Findings theirs = check(twin);

            assertThat(verdicts(ours)).as(rest).isEqualTo(verdicts(theirs));
            assertThat(ours.states()).as(rest).isLessThanOrEqualTo(theirs.states());
        }
    }

    private static Findings check(Experiment experiment) {
        CheckRequest usual = experiment.checkRequest();
        Findings findings = experiment
                .check(
                        new CheckRequest(List.of(), true, true, List.of(), false, true, usual.maxStates(), null),
                        Watcher.NONE)
                .findings();
        assertThat(findings.isComplete()).isTrue();
        return findings;
    }

    private static List<Object> verdicts(Findings findings) {
        return List.of(findings.hasViolation(), findings.hasDeadlock(), findings.hasStarvation(), findings.bounds());
    }
}
