package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Query;
import org.synclab.lab.Expectations;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.trace.Choice;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

/** {@code network { crashes = n }}: whichever site, at any moment. */
class CrashesTest {
    /** A timeline's crash may come at any moment too, so the crashes of all sites in turn must give just the same ends. */
    @ParameterizedTest
    @CsvSource({
        "shout, 3, false",
        "insist, 2, true",
        "ricart-agrawala, 2, true",
        "central, 3, false",
        "suzuki-kasami, 2, true"
    })
    void oneCrashIsAnyOneSitesLineOfTheTimeline(String id, int sites, boolean restarts) {
        String algorithm = "algorithm \"%s\" { sites = %d } ".formatted(id, sites);
        Set<String> scripted = ends(algorithm);
        int without = scripted.size();
        IntStream.rangeClosed(1, sites)
                .forEach(site -> scripted.addAll(
                        ends(algorithm + "at 0 crash " + site + (restarts ? " at 1 restart " + site : ""))));

        assertThat(ends(algorithm + "network { crashes = 1  restarts = " + restarts + " }"))
                .hasSizeGreaterThan(without)
                .isEqualTo(scripted);
    }

    @Test
    void everyKindOfCrashInACounterexampleReplays() {
        Experiment shout = Gossip.LAB.load("""
                algorithm "shout" { sites = 3 }
                network { crashes = 2 }
                expect check: not possible(messages == 1 and inflight(_) == 0)
                """);

        Trace run = shout.judge(Watcher.NONE).getFirst().evidence().orElseThrow();

        assertThat(run.steps().toString()).contains("site 1 crashes after effect 2");
        assertThat(shout.replay(run, false, Watcher.NONE).divergence()).isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void runsHaveUpToSoManyOfAnySite(boolean restarts) {
        Experiment experiment = Gossip.LAB.load(
                "algorithm \"ricart-agrawala\" { requests = 3 } network { crashes = 2  restarts = " + restarts + " }");
        List<List<String>> victims = new ArrayList<>();

        LongStream.rangeClosed(1, 40).forEach(seed -> {
            Trace trace = experiment.simulate(seed, Watcher.NONE).trace();
            victims.add(actors(trace, "crash"));
            assertThat(actors(trace, "restart"))
                    .containsExactlyInAnyOrderElementsOf(restarts ? victims.getLast() : List.of());
            assertThat(experiment.replay(trace, false, Watcher.NONE).divergence())
                    .isNull();
        });

        assertThat(victims).allMatch(run -> run.size() <= 2).anyMatch(run -> run.size() == 2);
        assertThat(victims.stream().flatMap(List::stream)).contains("site 1", "site 2", "site 3");
    }

    @Test
    void aLiveRunHasThemToo() throws IOException {
        Experiment experiment = Gossip.LAB.load("""
                algorithm "central" { sites = 2  think = 100 }
                network { delay = 1  crashes = 1  restarts = true }
                """);

        Trace trace = experiment
                .run(experiment.runRequest().withMode(RunRequest.Mode.THREADS), Watcher.NONE)
                .trace();

        assertThat(actors(trace, "crash")).hasSize(1).isEqualTo(actors(trace, "restart"));
        assertThat(trace.ending().figures()).containsEntry("entries", 2L);
    }

    /** The crash of the site that waits would end the livelock, but no run has to have it. */
    @Test
    void aCrashThatMayComeIsNoWayOutOfALivelock() {
        Experiment musing = new Lab(Gossip.LAB.catalog().with(Muse.class))
                .load("algorithm \"muse\" { sites = 1 } network { crashes = 1 }");

        assertThat(Expectations.firstFault(musing)).contains("it is a livelock");
    }

    @Algorithm(id = "muse")
    static final class Muse extends Gossip.Gossiper {
        @Override
        void onTell() {
            onTimer("again");
        }

        @Override
        protected void onTimer(String name) {
            setTimer(name, 1);
        }

        @Override
        protected void onMessage(int from, Message message) {
            hear();
        }
    }

    private static List<String> actors(Trace trace, String verb) {
        return trace.steps().stream()
                .filter(choice -> choice.verb().equals(verb))
                .map(Choice::actor)
                .toList();
    }

    /** How runs end: what is broken, or else the sites and the count of messages. */
    private static Set<String> ends(String scenario) {
        Set<String> ends = ConcurrentHashMap.newKeySet();
        Query.Probe collect = new Query.Probe(true, (world, figures) -> {
            List<Scene.Actor> sites = world.scene().actors();
            ends.add(
                    world.violations().isEmpty()
                            ? sites + " " + figures.applyAsLong("messages")
                            : world.violations().getFirst().name());
            return false;
        });
        Query query = Query.builder()
                .keepGoing(true)
                .plain(true)
                .probes(List.of(collect))
                .counted(List.of("messages"))
                .build();
        assertThat(Checker.check(Gossip.LAB.load(scenario).model(), query, Watcher.NONE)
                        .isComplete())
                .isTrue();
        return ends;
    }
}
