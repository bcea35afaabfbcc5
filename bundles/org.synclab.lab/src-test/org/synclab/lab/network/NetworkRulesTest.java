package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.lab.network.Gossip.assertHolds;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.lab.Expectations;
import org.synclab.lab.Experiment;
import org.synclab.language.Diagnostic;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** The network world's rules, in runs and in checks, on a kind of problem that exists only in these tests. */
class NetworkRulesTest {
    @Test
    void aSecondKindRunsAndIsChecked() {
        assertHolds("""
                algorithm "shout" { sites = 4 }
                at 7 tell 3
                expect run seeds 1..5: messages == 3 and heard == 4 and cost == 0.75 and time > 7 and not deadlock
                expect check: not violation and not deadlock and not starvation and min(messages("News")) == 3
                """);
    }

    @Test
    void aCheckLosesAndDoublesOnlyUpToItsBudget() {
        assertHolds("""
                param L = 0.0  param D = 0.0  param F = 1
                algorithm "shout" { sites = 4 }
                network { loss = L  duplicate = D  faults = F }
                expect check with L = 0.1: deadlock and not violation and min(heard) == 3
                expect check with L = 0.1, F = 2: min(heard) == 2
                expect check with L = 0.1, F = 0: not deadlock
                expect check with D = 0.1: violated(once) and not deadlock
                expect run with L = 1.0: heard == 1 and messages == 3 and deadlock
                expect run with D = 1.0: violated(once) and messages == 3
                """);
    }

    @Test
    void linksKeepOrderOnlyIfAskedAndMessagesToOneselfAreFree() {
        assertHolds("""
                param FIFO = true
                algorithm "count" {}
                network { fifo = FIFO }
                expect run seeds 1..20: site(2).got[1] == 3 and messages == 2
                expect check: finally(site(2).got[1] == 3) and possible(site(2).got == [1, 3]) and possible(site(2).got == [2, 3])
                expect check: possible(inflight("Count", 1, 2) == 2) and not possible(inflight("Count", 2, _) > 0)
                expect check with FIFO = false: possible(site(2).got == [3, 1])
                """);
    }

    @Test
    void aBackgroundTimerNeitherKeepsARunAliveNorHidesADeadlock() {
        assertHolds("""
                algorithm "count" {}
                expect run: deadlock and time < 100
                expect check: deadlock
                """);
    }

    @Test
    void onlyAPatientTimerWaitsForAQuietNetwork() {
        assertHolds("""
                param P = true
                algorithm "insist" { patient = P }
                network { timeouts = "accurate" }
                expect check: max(messages) == 2
                expect check with P = false: max(messages) == 6
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "at 0 drop \"News\"",
                "at 0 cut 1 -> 2  at 30 heal",
                "at 0 partition [1]  at 30 heal",
                "at 0 crash 2  at 30 restart 2"
            })
    void aScriptedFaultLosesTheFirstMessage(String timeline) {
        assertHolds("algorithm \"insist\" {}\n" + timeline
                + "\nexpect run seeds 1..10: messages(\"News\") == 2 and messages(\"Ack\") == 1 and heard == 2");
    }

    @Test
    void partitionsAddUpUntilAHeal() {
        assertHolds("""
                param T = 50
                algorithm "shout" { sites = 5 }
                at 0 partition [1, 2, 3]  at 0 partition [1, 2, 4], [5]  at 20 tell 1  at T heal
                expect run: heard == 2
                expect run with T = 10: heard == 5
                expect check: min(heard) == 2 and max(heard) == 5
                """);
    }

    @Test
    void eachDropLineTakesOneMessage() {
        assertHolds("""
                algorithm "shout" { sites = 5 }
                at 0 drop "News"  at 1 drop "News"  at 20 tell 1
                expect run: heard == 3
                expect check: min(heard) == 3 and max(heard) == 5
                """);
    }

    @Test
    void sequentialLoadDrawsOnlyFromLiveSitesAndReplays() {
        Experiment experiment = Gossip.LAB.load("""
                algorithm "central" { sites = 5  requests = 10  load = "sequential" }
                at 0 crash 2  at 0 crash 4
                """);
        Trace trace = experiment.run().trace();

        assertThat(trace.events().stream()
                        .filter(event -> event.kind() == EventKind.ENTER)
                        .map(Event::lifeline))
                .hasSize(50)
                .containsOnly(1, 3, 5);
        assertThat(experiment.replay(trace, false, Watcher.NONE).run().trace().events())
                .isEqualTo(trace.events());
    }

    @Test
    void anInvariantThatBreaksWithAPromiseIsViolatedToo() {
        assertHolds("""
                algorithm "k-mutex" { sites = 2  k = 1  permissions = 0  think = 0 }
                invariant alone: inside(critical) <= 1
                expect run: violated(critical) and violated(alone)
                expect check: violated(critical) and violated(alone)
                """);
    }

    /** The second hearing breaks the promise, after which the Ack is never sent. */
    @Test
    void anInvariantIsNotJudgedInAStepThatAViolationCutsShort() {
        assertHolds("""
                algorithm "insist" {}
                at 0 crash 2 after "hear"  at 30 restart 2
                invariant answered: site(1).tries < 2 or site(1).unanswered == [] or inflight(_) > 0
                expect run: violated(once) and not violated(answered) and inflight(_) == 0
                """);
    }

    @Test
    void aFinallyBlockRunsAfterADrawButNotAfterACrash() {
        assertHolds("""
                algorithm "tidy" {}
                expect check: not violation and not deadlock and min(messages) == 2 and max(messages) == 2
                """);
        assertHolds("""
                algorithm "tidy" {}
                at 0 crash 1 after "Count"
                expect run: messages == 1
                expect check: min(messages) == 1
                """);
    }

    @Test
    void aRefereeMayHaveMoreEffectsThanASite() {
        assertHolds("algorithm \"shout\" {}" + " at 1 tell 1".repeat(10_100) + " expect check: max(heard) == 2");
    }

    @Test
    void aStormOfMessagesStopsARunWithoutAVerdict() {
        Ending ending = Gossip.LAB
                .load("algorithm \"sin\" { sin = \"storm\" }")
                .run()
                .trace()
                .ending();

        assertThat(ending.outcome()).isEqualTo(Outcome.LIMIT);
        assertThat(ending.reason()).startsWith("more than 1000 messages are in flight from site ");
    }

    @Test
    void aCutHasOneDirection() {
        assertHolds("""
                algorithm "insist" {}
                at 0 cut 2 -> 1
                expect run: heard == 2 and messages("News") == 3 and site(1).unanswered == [2]
                """);
    }

    @Test
    void aCrashFallsBetweenAnyTwoEffectsUnlessTheKindJoinsThem() {
        assertHolds("""
                param J = false
                algorithm "insist" { joined = J }
                at 40 crash 2  at 45 restart 2
                expect run seeds 1..10: not violation
                expect check: violated(once)
                expect check with J = true: not violation
                """);
    }

    @Test
    void aCrashAfterAnEventCutsTheHandlerThere() {
        assertHolds("""
                param J = false
                algorithm "insist" { joined = J }
                at 0 crash 2 after "hear"  at 30 restart 2
                expect run: violated(once)
                expect run with J = true: not violation and messages("News") == 2 and messages("Ack") == 1
                """);
    }

    @Test
    void aCrashAfterAMisspeltEventDrawsAWarning() {
        assertThat(Gossip.LAB
                        .load("algorithm \"rpc\" {} at 0 crash 1 after \"excute\"")
                        .warnings())
                .map(Diagnostic::message)
                .containsExactly("unknown event 'excute'; did you mean 'execute'?");
    }

    @Test
    void aRepeatedExecutionIsAnExecutionToTheTimeline() {
        assertHolds("""
                algorithm "rpc" { semantics = "at-least-once" }
                at 0 crash 1 after "execute"  at 30 restart 1  at 31 crash 1 after "execute"  at 80 restart 1
                expect run: executions == 3
                """);
    }

    @Test
    void breakingAnAssumptionDrawsAWarningAtItsLine() {
        assertThat(Gossip.LAB.load("algorithm \"shout\" {}\nat 3 drop \"Newz\"").warnings())
                .map(Diagnostic::toString)
                .containsExactly(
                        "untitled.scenario:2:11: warning: unknown message type 'Newz'; did you mean 'News'?",
                        "untitled.scenario:2:6: warning: shout assumes that no message is lost, which does not hold here");
    }

    @ParameterizedTest
    @CsvSource({
        "throw, 'Gossip.java, line \\d+: IndexOutOfBoundsException.*\\(at site 1\\)'",
        "chatter, '.*one step had more than 10020 effects.*'",
        "cast, '.*ClassCastException: class \\S+News cannot be cast to class \\S+Ack \\(at site 1\\)'",
        "stranger, '.*cannot send News to site 7.*'"
    })
    void aFaultyHandlerIsAViolationInRunsAndChecks(String sin, String reason) {
        Experiment experiment = Gossip.LAB.load("algorithm \"sin\" { sin = \"" + sin + "\" }");
        assertThat(experiment.run().trace().ending().reason()).matches(reason);
        assertThat(Expectations.firstFault(experiment)).matches(reason);
    }

    @ParameterizedTest
    @CsvSource({"chance, Sinner is not deterministic", "static, Sinner keeps state in the static field LEDGER"})
    void aCheckRefusesWhatIsNoMachine(String sin, String reason) {
        Experiment experiment = Gossip.LAB.load("algorithm \"sin\" { sin = \"" + sin + "\" }");
        assertThatThrownBy(() -> experiment.check(experiment.checkRequest(), Watcher.NONE))
                .isInstanceOf(UncheckableException.class)
                .hasMessageStartingWith(reason);
    }
}
