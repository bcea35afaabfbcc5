package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Stepper;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Experiment;
import org.synclab.lab.Inspection;
import org.synclab.lab.Lab;
import org.synclab.trace.Choice;
import org.synclab.trace.Outcome;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

class SteppingTest {
    private final Experiment two =
            Gossip.LAB.load("algorithm \"ricart-agrawala\" { sites = 2 } network { loss = 0.1  faults = 1 }");

    private static List<String> words(Stepper stepper) {
        return stepper.moves().stream().map(Stepper.Move::description).toList();
    }

    @Test
    void movesAreListedInWordsTakenAndUndone() {
        Stepper stepper = two.stepper(List.of());
        assertThat(words(stepper)).containsExactly("Let site 1 request", "Let site 2 request");
        stepper.take(stepper.moves().get(1));
        assertThat(words(stepper))
                .containsExactly(
                        "Let site 1 request",
                        "Deliver Request(stamp=1) from site 2 to site 1",
                        "Drop Request(stamp=1) from site 2 to site 1");
        stepper.back();
        assertThat(stepper.canGoBack()).isFalse();
        assertThat(stepper.trace().events()).isEmpty();
    }

    @Test
    void inAVeryLargeStateLaterMovesDrawWhenTheyAreTaken() {
        Stepper stepper = Gossip.LAB
                .load("init { for i := 1 to 3000 { spawn p(i) } } process p(i) { out(i) print random(7, 8) }")
                .stepper(List.of());
        List<Stepper.Move> moves = stepper.moves();

        stepper.take(moves.getLast());

        assertThat(moves).hasSize(Stepper.MAX_MOVES);
        assertThat(moves.getFirst().choice().draws()).containsExactly("7");
        assertThat(moves.getLast().choice().draws()).isEmpty();
        assertThat(stepper.trace().output()).singleElement().isIn("7", "8");
    }

    @Test
    void aCheckAndARandomRunGoOnFromWhereTheStepperStands() {
        Stepper stepper = two.stepper(List.of());
        stepper.take(stepper.moves().get(1));
        stepper.take(stepper.moves().get(2));

        CheckReport report =
                two.check(two.checkRequest().from(stepper.choices()).goingOn(), Watcher.NONE);
        assertThat(report.counterexamples().getFirst().steps())
                .startsWith(stepper.choices().toArray(Choice[]::new));
        assertThat(report.bounds("entries")).isEqualTo("always 1");

        stepper.takeAtRandom(100, Watcher.NONE);
        assertThat(stepper.trace().ending().outcome()).isEqualTo(Outcome.DEADLOCK);
    }

    @Test
    void aSimulationReplaysEventForEventAndCanBeBranchedAnywhere() {
        Experiment noisy = Gossip.LAB.load(
                "algorithm \"rpc\" { clients = 2  calls = 4  timeout = 5 } network { fifo = false  loss = 0.2  duplicate = 0.5 }");
        Trace trace = noisy.run().trace();
        Trace again = noisy.replay(trace, false, Watcher.NONE).run().trace();
        assertThat(again.events())
                .isEqualTo(trace.events())
                .isEqualTo(noisy.run().trace().events());
        assertThat(again.ending()).isEqualTo(trace.ending());
        assertThat(noisy.simulate(2, Watcher.NONE).trace().events()).isNotEqualTo(trace.events());
        for (int step = 1; step < trace.steps().size(); step++) {
            assertThat(noisy.stepper(trace.steps().subList(0, step)).moves()).isNotEmpty();
        }
    }

    @Test
    void variablesAreTheSameFromACheckpointAsFromTheStart() {
        Trace trace = Gossip.LAB
                .load("algorithm \"maekawa\" { sites = 4  requests = 150 } network { fifo = false }")
                .run()
                .trace();
        Inspection jumping = Gossip.LAB.inspect(trace);
        assertThat(trace.steps()).hasSizeGreaterThan(4100);
        for (int step : new int[] {4100, 3, 2500, 2000, 1999, 4001}) {
            Scene direct = Gossip.LAB.inspect(trace).sceneAfter(step).orElseThrow();
            Scene scene = jumping.sceneAfter(step).orElseThrow();
            assertThat(scene.actors()).isEqualTo(direct.actors());
            assertThat(scene.messages()).containsExactlyInAnyOrderElementsOf(direct.messages());
        }
    }

    @Test
    void aTraceWhoseAlgorithmIsMissingSaysWhyItHasNoVariables() {
        Inspection inspection = new Lab(Catalog.fromClassPath())
                .inspect(Gossip.LAB.load("algorithm \"shout\" {}").run().trace());
        assertThat(inspection.sceneAfter(0)).isEmpty();
        assertThat(inspection.whyNot()).contains("unknown algorithm 'shout'");
    }
}
