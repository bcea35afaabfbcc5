package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Stepper;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Findings;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Experiment;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;

/** The checker's caches and snapshots against an explorer that has none: it replays every path on the real objects. */
class NetworkTrustTest {
    private record Summary(Set<Outcome> outcomes, LongSummaryStatistics messages, int shortestFault) {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "algorithm \"ricart-agrawala\" { sites = 2 } network { fifo = false  duplicate = 0.2  faults = 1 }",
                "algorithm \"ricart-agrawala\" { requests = [1, 0]  sites = 2 } network { fifo = false  duplicate = 0.2  loss = 0.2 }",
                "algorithm \"lamport\" { sites = 2 } network { fifo = false }",
                "algorithm \"naimi-trehel\" { requests = [0, 1, 1] } network { loss = 0.2 }",
                "algorithm \"carvalho-roucairol-naive\" { sites = 2  requests = 2 }",
                "algorithm \"central\" { sites = 2  load = \"sequential\" } at 9 crash 1  at 20 restart 1",
                "algorithm \"insist\" { patient = false } at 5 crash 2  at 9 restart 2",
                "algorithm \"rpc\" { tries = 2  log = \"after\" } at 5 crash 1  at 9 restart 1"
            })
    void theCheckerAgreesWithEveryPathAndEverySimulation(String scenario) {
        Experiment experiment = Gossip.LAB.load(scenario);
        Summary all = explore(experiment);
        CheckReport report = experiment.check(experiment.checkRequest().goingOn(), Watcher.NONE);

        assertThat(report.findings().hasViolation().toBoolean()).isEqualTo(all.outcomes.contains(Outcome.VIOLATION));
        assertThat(report.findings().hasDeadlock().toBoolean()).isEqualTo(all.outcomes.contains(Outcome.DEADLOCK));
        assertThat(report.findings().bounds().get("messages").min()).isEqualTo(all.messages.getMin());
        assertThat(report.findings().bounds().get("messages").max()).hasValue(all.messages.getMax());
        assertThat(report.counterexamples().stream()
                        .mapToInt(trace -> trace.steps().size())
                        .findFirst()
                        .orElse(Integer.MAX_VALUE))
                .isEqualTo(all.shortestFault);
        for (long seed = 1; seed <= 30; seed++) {
            assertThat(experiment.simulate(seed, Watcher.NONE).trace().ending().outcome())
                    .isIn(all.outcomes);
        }
    }

    /** By hand: the start, and then each subset of the listeners that has heard. */
    @ParameterizedTest
    @CsvSource({"2, 3, 2", "3, 5, 5", "4, 9, 13"})
    void stateCountsAreExact(int sites, int states, long transitions) {
        Experiment experiment = Gossip.LAB.load("algorithm \"shout\" { sites = " + sites + " }");
        Findings findings =
                experiment.check(experiment.checkRequest(), Watcher.NONE).findings();
        assertThat(findings.states()).isEqualTo(states);
        assertThat(findings.transitions()).isEqualTo(transitions);
    }

    private static Summary explore(Experiment experiment) {
        Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
        LongSummaryStatistics messages = new LongSummaryStatistics();
        int shortest = Integer.MAX_VALUE;
        Deque<List<Choice>> open =
                new ArrayDeque<>(List.of(experiment.stepper(List.of()).choices()));
        while (!open.isEmpty()) {
            List<Choice> path = open.pop();
            Stepper stepper = experiment.stepper(path);
            stepper.moves()
                    .forEach(move -> open.push(Stream.concat(path.stream(), Stream.of(move.choice()))
                            .toList()));
            if (stepper.hasEnded()) {
                Ending ending = stepper.trace().ending();
                outcomes.add(ending.outcome());
                shortest = ending.isFailure() ? Math.min(shortest, path.size()) : shortest;
                if (ending.outcome() != Outcome.VIOLATION) {
                    messages.accept(ending.figures().get("messages"));
                }
            }
        }
        return new Summary(outcomes, messages, shortest);
    }

    /** The simulations would not draw that number. */
    @ParameterizedTest
    @ValueSource(strings = {"assert(false)", "send A to 3", "while true { print(y) }"})
    void aPropertySeesTheFieldsThatAFailingHandlerLeaves(String failure) {
        Gossip.assertHolds("""
                protocol p {
                  var y := 0
                  on start { if self == 1 { send A to 2 } }
                  on A { if random(1, 500) == 7 { y := 1  %s  y := 2 } }
                }
                algorithm "p" { sites = 4 }
                network { topology = [(1, 2), (1, 3), (1, 4)] }
                expect check: possible(site(2).y == 1) and not possible(site(2).y == 2)
                expect check: violation and not finally(site(2).y == 0) and not leadsTo(site(2).y == 1, false)
                """.formatted(failure));
    }
}
