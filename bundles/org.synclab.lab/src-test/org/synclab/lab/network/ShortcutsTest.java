package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Model;
import org.synclab.engine.Step;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;

/** A check for safety alone skips steps that commute. It must find the very states, runs and bounds that the plain search does. */
class ShortcutsTest {
    private static final int MAX_STATES = 20_000;
    /** The runs to some arbitrary states show whether the two searches went the same way. The rare one tends to lie deep. */
    private static final List<Query.Probe> LANDMARKS = List.of(
            new Query.Probe(false, (world, figures) -> hashOf(world) % 41 == 0),
            new Query.Probe(false, (world, figures) -> world.enabled().size() == 3 && hashOf(world) % 101 == 0));

    @ParameterizedTest
    @ValueSource(strings = {"ricart-agrawala", "k-mutex", "k-mutex-naive", "lamport", "suzuki-kasami"})
    void onMutexAlgorithms(String id) {
        assertThat(Stream.of("", "fifo = false", "duplicate = 0.1")
                        .map(network -> "algorithm \"" + id + "\" { requests = [2, 2, 1] } network { " + network + " }")
                        .filter(ShortcutsTest::agreesAndSkips)
                        .toList())
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "algorithm \"ricart-agrawala\" { requests = [2, 1, 1] }",
                "algorithm \"insist\" { sites = 7 } network { loss = 0.1  faults = 2  timeouts = \"accurate\" }"
            })
    void withTimersAndWithBoundsThatAreDecided(String scenario) {
        assertThat(agreesAndSkips(scenario)).isTrue();
    }

    /** Where ways to one state differ in length there may be a cycle, and looking for a livelock needs every edge. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "algorithm \"carvalho-roucairol\" { requests = [2, 2, 1] }",
                "algorithm \"maekawa-textbook\" { requests = [2, 2, 1] }",
                "algorithm \"insist\" { sites = 5 }",
                "algorithm \"rpc\" { clients = 3 }"
            })
    void noneAreTakenWhereARunMightSpin(String scenario) {
        assertThat(agreesAndSkips(scenario)).isFalse();
    }

    /** Deciding starvation needs every edge, so that search is the plain one. Asking for no figure lets the other always skip. */
    private static boolean agreesAndSkips(String scenario) {
        Model model = Gossip.LAB.load(scenario).model();
        List<String> figures = model.figures().subList(0, 2);
        Findings plain = check(model, true, figures);
        Findings quick = check(model, false, List.of());
        assertThat(quick)
                .as(scenario)
                .usingRecursiveComparison()
                .comparingOnlyFields("stop", "states", "violations", "deadlock", "growing", "probed")
                .isEqualTo(plain);
        boolean skips = quick.transitions() < plain.transitions();
        if (skips) {
            assertThat(plain.probed())
                    .as(scenario)
                    .anyMatch(run -> run.isPresent() && run.get().size() > 1);
        }
        assertThat(check(model, false, figures).bounds()).as(scenario).isEqualTo(plain.bounds());
        return skips;
    }

    /** By what a search's state shares with the real one, on which each landmark is looked at again. */
    private static int hashOf(World world) {
        return Objects.hash(
                world.space(),
                world.scene().actors().stream()
                        .map(actor -> actor.status() + actor.detail() + actor.line())
                        .toList(),
                world.enabled().stream().map(Step::describe).sorted().toList());
    }

    private static Findings check(Model model, boolean starvation, List<String> figures) {
        return Checker.check(
                model,
                Query.builder()
                        .starvation(starvation)
                        .figures(figures)
                        .probes(LANDMARKS)
                        .maxStates(MAX_STATES)
                        .build(),
                Watcher.NONE);
    }
}
