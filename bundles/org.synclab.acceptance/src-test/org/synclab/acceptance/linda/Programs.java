package org.synclab.acceptance.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Model;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.lab.Catalog;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** Runs and checks programs that are given as text. */
final class Programs {
    static final Lab LAB = new Lab(new Catalog(List.of()));

    private Programs() {}

    /** A program of one process with this body, which starts on line 1. */
    static String alone(String body) {
        return "process p() { " + body + " }\ninit { spawn p() }\n";
    }

    static String waking(String rule, String program) {
        return program + "\nspace { wake = \"" + rule + "\" }";
    }

    static Trace run(String program) {
        return LAB.load(program).run().trace();
    }

    static Trace run(String program, long seed) {
        return LAB.load(program).simulate(seed, Watcher.NONE).trace();
    }

    /** What a program prints that finishes. */
    static List<String> output(String program) {
        Trace trace = run(program);
        assertThat(trace.ending().outcome()).as(trace.ending().reason()).isEqualTo(Outcome.FINISHED);
        return trace.output();
    }

    static String violation(String program) {
        Ending ending = run(program).ending();
        assertThat(ending.outcome()).as(ending.reason()).isEqualTo(Outcome.VIOLATION);
        return ending.reason();
    }

    /** A whole check, whose counterexamples have all been replayed in a run's world. */
    static Findings check(Experiment experiment) {
        CheckReport report =
                experiment.check(experiment.checkRequest().goingOn().withMaxStates(200_000), Watcher.NONE);
        assertThat(report.findings().isComplete()).as(report.coverage()).isTrue();
        report.counterexamples().forEach(trace -> {
            assertThat(trace.ending().isFailure()).isTrue();
            assertReplays(experiment, trace);
        });
        return report.findings();
    }

    static Findings check(String program) {
        return check(LAB.load(program));
    }

    static Set<String> starving(String program) {
        return check(program).starving().stream().map(one -> one.party().kind()).collect(Collectors.toSet());
    }

    /** The space in each state where a run ends. */
    static Set<String> ends(String program) {
        Model model = LAB.load(program).model();
        Set<String> ends = ConcurrentHashMap.newKeySet();
        explore(model, List.of(new Query.Probe(true, (world, figures) -> {
            ends.add(world.space().toString());
            return false;
        })));
        return ends;
    }

    static Findings explore(Model model, List<Query.Probe> probes) {
        Query query = new Query(List.of(), true, true, List.of(), false, probes, List.of(), 200_000, null, 2);
        Findings findings = Checker.check(model, query, Watcher.NONE);
        assertThat(findings.isComplete()).isTrue();
        return findings;
    }

    static void assertReplays(Experiment experiment, Trace trace) {
        Replay.Result replayed = experiment.replay(trace, false, Watcher.NONE);
        assertThat(replayed.divergence()).isNull();
        assertThat(replayed.run().trace().ending()).isEqualTo(trace.ending());
        assertThat(story(replayed.run().trace())).isEqualTo(story(trace));
    }

    static List<String> story(Trace trace) {
        return IntStream.range(0, trace.events().size())
                .mapToObj(trace::describe)
                .toList();
    }

    static List<Event> events(Trace trace, EventKind kind) {
        return trace.events().stream().filter(event -> event.kind() == kind).toList();
    }

    static Path examples() {
        return Path.of(System.getProperty("synclab.root"), "bundles/org.synclab.examples/examples/linda");
    }

    static Experiment example(String name, Map<String, String> params) throws IOException {
        return LAB.load(examples().resolve(name + ".scenario"), params);
    }

    static Stream<String> exampleNames() throws IOException {
        return Files.readAllLines(examples().resolve("index.txt")).stream().map(file -> file.replace(".scenario", ""));
    }
}
