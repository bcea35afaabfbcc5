package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.check;
import static org.synclab.linda.Programs.ends;
import static org.synclab.linda.Programs.events;
import static org.synclab.linda.Programs.output;
import static org.synclab.linda.Programs.run;
import static org.synclab.linda.Programs.starving;
import static org.synclab.linda.Programs.violation;
import static org.synclab.linda.Programs.waking;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Findings;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

/** Sections, invariants, time and starvation. */
class VerdictsTest {
    @ParameterizedTest
    @CsvSource({"critical, critical, 2, YES", "critical(2), critical(2), 2, NO", "critical(2), critical(2), 3, YES"})
    void allCriticalBlocksAreOneSection(String one, String other, int processes, Answer violated) {
        Findings findings = check("process a() { " + one + " { } } process b() { " + other + " { } }"
                + " init { spawn a(); for i := 2 to " + processes + " { spawn b() } }");
        assertThat(findings.hasViolation()).isEqualTo(violated);
        assertThat(findings.violations().keySet()).isSubsetOf("critical");
    }

    @Test
    void theSmallestCapacityInUseHolds() {
        assertThat(violation("""
                process p(k, at) { sleep at; critical(k) { sleep 5 } }
                init { spawn p(1, 0); spawn p(2, 1) }
                """))
                .startsWith("line 1: 2 processes are in the critical section, where at most 1 may be");
    }

    @Test
    void aSmallerCapacityHoldsInsideALargerOne() {
        String program = """
                process a() { critical(2) { critical(1) { out(1); in(2) } } }
                process b() { in(1); critical(2) { } out(2) }
                init { spawn a(); spawn b() }
                """;
        assertThat(violation(program)).startsWith("line 2: 2 processes are in the critical section, where at most 1");
        assertThat(check(program).violations()).containsOnlyKeys("critical");
    }

    @ParameterizedTest
    @ValueSource(strings = {"count(R) == 0", "count([R]) == 0", "inside(s(R)) == 0"})
    void aRangeIsNoWayToAskAboutSeveralValues(String condition) {
        String program = "param R = 1..3 " + alone("out(1); section s(1) { }");
        assertThatThrownBy(() -> run(program + "invariant none: " + condition))
                .hasMessageContaining("cannot hold a range");
        assertThat(violation(program.replace("out(1)", "assert " + condition))).contains("cannot hold a range");
    }

    @Test
    void insideCountsProcessesAndBreakAndReturnLeave() {
        String program = """
                proc f() { section s(2) { section s(2) { assert inside(s) == 1 and inside(s(2)) == 1; return 1 } } }
                """ + alone("""
                section s(1) {
                  loop forever section t { assert inside(t) == 1; break } end loop
                  assert f() == 1 and inside(t) == 0 and inside(s(2)) == 0 and inside(s(1)) == 1
                }
                assert inside(s) == 0
                """);
        assertThat(check(program).hasViolation()).isEqualTo(Answer.NO);
        Trace trace = run(program);
        assertThat(trace.ending().figures()).containsEntry("entries", 4L);
        assertThat(events(trace, EventKind.LEAVE)).extracting(Event::text).containsExactly("t", "s(2)", "s(2)", "s(1)");
    }

    @Test
    void inCountANameStandsForItsValue() {
        assertThat(output(alone("out(1); out(1); out(2); out(2.0); x := 1;"
                        + " assert count(x) == 2 and count(_: int) == 3 and count(_) == 4; print x")))
                .containsExactly("1");
    }

    @Test
    void anInitThatSleepsForEverIsAViolation() {
        Specimen specimen = Specimen.of("init { spawn p() loop forever sleep 1 end loop } process p() { }");
        assertThat(specimen.replay(check(specimen).violations().get("error"))
                        .run()
                        .trace()
                        .ending()
                        .reason())
                .contains("init sleeps for ever");
    }

    @Test
    void invariantsHoldAfterInitAndAfterEveryStep() {
        String none = "invariant none: count(1) == 0\n";
        assertThat(run(none + "init { out(1); in(1) }").ending().violated()).isEmpty();
        assertThat(run(none + "init { out(1) }").ending().violated()).containsExactly("none");
        assertThat(run(none + alone("out(1); in(1)")).ending().violated()).containsExactly("none");
    }

    @Test
    void anInvariantIsJudgedAgainWhenOnlyTheTuplesDiffer() {
        String program = "invariant both: inside(s) == 0 or count(1) < 2\n" + alone("section s { out(1); out(1) }");
        assertThat(check(program).violations()).containsOnlyKeys("both");
    }

    @Test
    void anAssertionIsPartOfTheStepBeforeIt() {
        assertThat(check("""
                process a() { out(1); x := random(1, 30) + random(1, 30) + random(1, 2); assert count(1) == 1 }
                process b() { x := inp(1) }
                init { spawn a(); spawn b() }
                """).hasViolation()).isEqualTo(Answer.NO);
    }

    @Test
    void sleepPassesTimeAndCountsAsAStep() {
        Trace trace = run("process p(t) { sleep t; print t }\ninit { spawn p(7); spawn p(3) }");
        assertThat(events(trace, EventKind.PRINT)).extracting(Event::time).containsExactly(3L, 7L);
        Trace endless = run(alone("loop forever sleep 2 end loop") + "run { steps = 10 }");
        assertThat(endless.ending().outcome()).isEqualTo(Outcome.LIMIT);
        assertThat(endless.steps().time(10)).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process busy() { while not readp(\"stop\") { } }",
                "process busy() { while not readp(\"stop\") { sleep 0 } }",
                "process busy() { if not readp(\"stop\") { spawn busy() } }"
            })
    void aBusyProcessDoesNotStopTheClock(String busy) {
        assertThat(output(busy + "process p() { sleep 500; out(\"stop\"); print 1 } init { spawn busy(); spawn p() }"))
                .containsExactly("1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "loop forever sleep 1 end loop",
                "while true { sleep 1; print 1 }",
                "loop forever t := random(1, 5); sleep t end loop",
                "n := 0; loop forever n := n + 1; print n; sleep 1 end loop",
                "n := 0; loop forever n := n + 1; print \"tick \" + n; sleep 1..9 end loop"
            })
    void aProcessThatOnlySleepsIdlesLikeADaemon(String body) {
        Findings alone = check(alone(body));
        assertThat(List.of(alone.hasViolation(), alone.hasDeadlock(), alone.hasStarvation()))
                .containsOnly(Answer.NO);
        assertThat(alone.anyEnd()).isTrue();
        assertThat(check(alone("spawn q(); " + body) + "process q() { in(1) }").hasDeadlock())
                .isEqualTo(Answer.YES);
    }

    @Test
    void aLongLoopOfSleepsIsNoIdling() {
        assertThat(ends(alone("for i := 1 to 2500 { sleep 1 } out(1)"))).containsExactly("[[1]]");
        assertThat(check(alone("n := 0; loop forever n := n + 1; assert n < 2500; sleep 1 end loop"))
                        .hasViolation())
                .isEqualTo(Answer.YES);
    }

    @Test
    void aChainOfSpawnsIsNoEndlessStep() {
        assertThat(check(alone("sleep 1; spawn p()")).hasViolation()).isEqualTo(Answer.NO);
        assertThat(output("process p(n) { if n == 0 { print n } else { spawn p(n - 1) } } init { spawn p(100) }"))
                .containsExactly("0");
    }

    @Test
    void aCheckTriesEachDrawEvenInLoops() {
        assertThat(ends(alone("s := 0; for i := 1 to 40 { s := s + random(0, 1) } out(s)")))
                .hasSize(41);
        assertThat(ends("""
                process p(x) { out(x) }
                init { spawn p(0); b := 1; while b == 1 { b := random(1, 3) } spawn p(b) }
                invariant never: count(1) == 0
                """)).containsExactlyInAnyOrder("[[0], [2]]", "[[0], [3]]");
    }

    @Test
    void drawsInALoopAreOneStepInARun() {
        assertThat(run(alone("s := 0; for i := 1 to 5000 { s := s + random(0, 1) } out(s)"))
                        .steps())
                .hasSize(2);
    }

    @Test
    void randomIsNotFair() {
        assertThat(starving("""
                process giver() { while random(0, 1) == 0 { sleep 1 } out(1) }
                process taker() { in(1) }
                init { spawn giver(); spawn taker() }
                """)).containsExactlyInAnyOrder("giver", "taker");
    }

    @Test
    void whoeverCanMoveAllTheTimeDoesMove() {
        assertThat(starving("""
                process spinner() { loop forever out(2); in(2) end loop }
                process giver() { out(1) }
                process taker() { in(1); section s { } }
                init { spawn spinner(); spawn giver(); spawn taker() }
                """)).isEmpty();
    }

    @Test
    void aPollerStarvesWhetherOrNotItCouldStillEnter() {
        String poller = """
                process poller() { loop forever if inp(1) { section s { } out(1) } end loop }
                daemon process rival() { loop forever in(1); out(1) end loop }
                """;
        assertThat(starving(poller + "init { out(1); spawn poller(); spawn rival() }"))
                .containsExactly("poller");
        assertThat(starving(poller + "init { spawn poller() }")).containsExactly("poller");
        assertThat(starving(poller + "init { out(1); spawn poller() }")).isEmpty();
    }

    @Test
    void aRacerStarvesThoughAMatchIsThereAtTimesButADaemonNever() {
        String rest = """
                process once() { in(1); section s { } out(1) }
                daemon process rival() { loop forever in(1); out(1) end loop }
                init { out(1); spawn once(); spawn rival() }
                """;
        assertThat(starving(waking("race", rest))).containsExactly("once");
        assertThat(starving(waking("any", rest))).isEmpty();
        assertThat(starving(waking("race", "daemon " + rest))).isEmpty();
    }

    @Test
    void aSceneShowsVariablesWaitersAndTuples() {
        Scene scene = Specimen.of("""
                proc take(k) { in("job", k=) }
                process a() { x := [1]; take(2) }
                process b() { section s(1) { sleep 1; sleep 1 } }
                init { out("job", 1); out("job", 1); spawn a(); spawn b() }
                run { steps = 3 }
                """).run().world().scene();
        assertThat(scene.tuples()).hasToString("{(\"job\", 1)=2}");
        assertThat(scene.actors())
                .containsExactly(
                        new Scene.Actor(
                                "a",
                                Scene.Status.WAITING,
                                "in(\"job\", 2)",
                                1,
                                Map.of("x", "[1]", "take.k", "2"),
                                List.of()),
                        new Scene.Actor("b", Scene.Status.INSIDE, "s(1)", 3, Map.of(), List.of()));
    }
}
