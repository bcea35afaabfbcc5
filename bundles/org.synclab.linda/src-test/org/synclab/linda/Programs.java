package org.synclab.linda;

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
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** Runs and checks programs that are given as text. */
final class Programs {
    private Programs() {}

    /** A program of one process with this body, which starts on line 1. */
    static String alone(String body) {
        return "process p() { " + body + " }\ninit { spawn p() }\n";
    }

    static String waking(String rule, String program) {
        return program + "\nspace { wake = \"" + rule + "\" }";
    }

    static Trace run(String program) {
        return Specimen.of(program).run().trace();
    }

    static Trace run(String program, long seed) {
        return Specimen.of(program).simulate(seed).trace();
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
    static Findings check(Specimen specimen) {
        Model model = specimen.model();
        List<String> figures = model.figures().stream()
                .filter(figure -> !model.costlyFigures().contains(figure))
                .toList();
        Findings findings = search(model, figures, List.of());
        Stream.concat(findings.violations().values().stream(), Stream.ofNullable(findings.deadlock()))
                .forEach(
                        run -> assertThat(replayed(specimen, run, true).ending().isFailure())
                                .isTrue());
        findings.starving().forEach(starving -> replayed(specimen, starving.run(), false));
        return findings;
    }

    private static Trace replayed(Specimen specimen, List<Choice> run, boolean fails) {
        Replay.Result result = specimen.replay(run);
        assertThat(result.divergence()).isNull();
        Trace trace = (fails ? Replay.orLivelock(specimen.model(), result.run()) : result.run()).trace();
        assertReplays(specimen, trace);
        return trace;
    }

    /** The reason and the details of the deadlock that a check finds. */
    static List<String> deadlock(String program) {
        Specimen specimen = Specimen.of(program);
        Ending ending = replayed(specimen, check(specimen).deadlock(), true).ending();
        assertThat(ending.outcome()).isEqualTo(Outcome.DEADLOCK);
        return Stream.concat(Stream.of(ending.reason()), ending.details().stream())
                .toList();
    }

    static Findings check(String program) {
        return check(Specimen.of(program));
    }

    static Set<String> starving(String program) {
        return check(program).starving().stream().map(one -> one.party().kind()).collect(Collectors.toSet());
    }

    /** The space in each state where a run ends. */
    static Set<String> ends(String program) {
        Model model = Specimen.of(program).model();
        Set<String> ends = ConcurrentHashMap.newKeySet();
        explore(model, List.of(new Query.Probe(true, (world, figures) -> {
            ends.add(world.space().toString());
            return false;
        })));
        return ends;
    }

    static Findings explore(Model model, List<Query.Probe> probes) {
        return search(model, List.of(), probes);
    }

    private static Findings search(Model model, List<String> figures, List<Query.Probe> probes) {
        Query query = Query.builder()
                .keepGoing(true)
                .starvation(true)
                .figures(figures)
                .witnesses(!figures.isEmpty())
                .probes(probes)
                .plain(true)
                .maxStates(200_000)
                .build();
        Findings findings = Checker.check(model, query, Watcher.NONE);
        assertThat(findings.isComplete()).isTrue();
        return findings;
    }

    static void assertReplays(Specimen specimen, Trace trace) {
        Replay.Result replayed = specimen.replay(trace);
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

    static Specimen example(String name, Map<String, String> params) throws IOException {
        return Specimen.of(SourceText.read(examples().resolve(name + ".scenario")), SourceProvider.FILES, params);
    }

    static Stream<String> exampleNames() throws IOException {
        return Files.readAllLines(examples().resolve("index.txt")).stream().map(file -> file.replace(".scenario", ""));
    }
}
