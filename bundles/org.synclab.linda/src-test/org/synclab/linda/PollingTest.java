package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.check;
import static org.synclab.linda.Programs.deadlock;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** Polling is waiting. */
class PollingTest {
    private static final String FLAGS = """
    init { spawn p(0)  spawn p(1) }
    process p(i) {
      out("want", i)
      while readp("want", 1 - i) { }
      critical { }
      in("want", i=)
    }
    """;

    @Test
    void aRunIsNoLivelockWhileSomebodyWhoAwaitsNothingGoesOnReading() {
        Specimen reading = Specimen.of("""
                init { out("b") spawn waiter() spawn reader() }
                process waiter() { in("a") }
                process reader() { loop forever if readp("b") { } end loop }
                run { steps = 100 }
                """);

        assertThat(Programs.check(reading).deadlock()).isNull();
        assertThat(reading.run().trace().ending().outcome()).isEqualTo(Outcome.LIMIT);
    }

    @Test
    void aLivelockNamesWhoSpinsAndWhere() {
        assertThat(deadlock(FLAGS))
                .containsExactly(
                        "it is a livelock: nobody gets any further, and 2 still wait",
                        "p(0) spins at line 4",
                        "p(1) spins at line 4",
                        "the space holds (\"want\", 0), (\"want\", 1)");
    }

    @Test
    void aLivelockIsAnEnd() {
        assertThat(check(FLAGS).bounds().get("entries").min()).isZero();
        assertThat(Programs.ends(FLAGS)).containsExactlyInAnyOrder("[]", "[[want, 0], [want, 1]]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "process p() { while not inp(1) { sleep 1 } }",
                "process p() { loop forever if inp(1) { break } end loop }",
                "process p() { f() } proc f() { loop forever if readp(1) { return } sleep 1..5 end loop }",
                "process p() { ready := readp(1); while not ready { sleep 1 } }",
                "process p() { loop forever if inp(1) { critical { } } end loop }",
                "process p() { tries := 0; while not inp(1) { tries := tries + 1 } print tries }",
                "process p() { while not inp(1) { section trying { sleep 1 } } }",
                "process p() { out(2); ok := false; while not ok { in(2); ok := inp(1); out(2) } }",
                "process p() { if inp(1) { critical { } } else { spawn p() } }",
                "process p() { spawn d(); in(1) } daemon process d() { loop forever out(2); in(2) end loop }",
                "process p() { spawn w(); in(1) } process w() { loop forever if inp(2) { out(1) } end loop }",
                "process p() { spawn w(); in(1) } process w() { loop forever sleep random(1, 2); x := random(1, 2) end loop }"
            })
    void spinningIsADeadlockEvenWhereStarvationIsNotAsked(String program) {
        String whole = program + " init { spawn p() }";
        Query safety = Query.builder().maxStates(10_000).build();
        assertThat(Checker.check(Specimen.of(whole).model(), safety, Watcher.NONE)
                        .hasDeadlock())
                .isEqualTo(Answer.YES);
        assertThat(deadlock(whole).getFirst()).contains("livelock");
    }

    @Test
    void aLivelockBehindManyStatesIsFoundUnderSafety() {
        String program = """
    process p(i) { for k := 1 to 6 { out(i, k) } while not inp("go") { } }
    init { for i := 1 to 4 { spawn p(i) } }
    """;
        Query safety = Query.builder().maxStates(10_000).build();
        Findings findings = Checker.check(Specimen.of(program).model(), safety, Watcher.NONE);
        assertThat(findings.states()).isEqualTo(7 * 7 * 7 * 7);
        assertThat(findings.deadlock()).hasSize(25);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                """
init { out("turn", 0); spawn p(0); spawn p(1) }
process p(i) {
  loop forever
    out("flag", i); in("turn", _); out("turn", 1 - i)
    while readp("flag", 1 - i) and not readp("turn", i=) { }
    critical { }
    in("flag", i=)
  end loop
}
""",
                "process p() { while not inp(1) { sleep 1 } critical { } } process q() { sleep 9; out(1) } init { spawn p(); spawn q() }",
                """
param RUNNING = true
process producer() { while RUNNING { in("free"); out("item") } }
process consumer() { loop forever while not inp("item") { sleep 1 } out("free") end loop }
process glancer() { loop forever if readp("item") { print 1 } sleep 1 end loop }
init { out("free"); spawn producer(); spawn consumer(); spawn glancer() }
""",
                "process p() { while not readp(0) { in(1); critical { } out(1) } } init { out(1); spawn p() }",
                "process p() { loop forever if not readp(0) { critical { } } end loop } init { spawn p() }",
                "daemon process d() { while not inp(1) { sleep 1 } } init { spawn d() }"
            })
    void rightProgramsStillPass(String program) {
        Findings findings = check(program);
        assertThat(List.of(findings.hasViolation(), findings.hasDeadlock(), findings.hasStarvation()))
                .containsOnly(Answer.NO);
        assertThat(Programs.run(program + " run { steps = 500 }").ending().isFailure())
                .isFalse();
    }

    @Test
    void aDaemonThatOnlyPollsHidesNoEnd() {
        assertThat(Programs.ends("daemon process d() { while not inp(1) { } } "
                        + alone("if random(0, 1) == 0 { out(2); spawn d() }")))
                .containsExactlyInAnyOrder("[]", "[[2]]");
    }

    @Test
    void aRunStopsOnceItCanOnlySpin() {
        Trace trace = Programs.run("""
    init { out("lock"); for i := 1 to 300 { spawn p(i) } }
    process p(i) {
      while not inp("lock") {
        sleep 1..9
      }
    }
    """);
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.DEADLOCK);
        assertThat(trace.ending().reason()).endsWith("299 still wait");
        assertThat(trace.ending().details().getFirst()).endsWith("spins at line 3");
        assertThat(trace.steps().size()).isLessThan(100);
    }

    @Test
    void aDeadlockNamesTheDaemonsThatWait() {
        assertThat(deadlock(alone("spawn d(); in(1)") + "daemon process d() { in(2); out(1) }"))
                .containsExactly(
                        "nothing can move, and p waits in in(1) at line 1",
                        "the daemon d waits in in(2) at line 3",
                        "the space is empty");
    }
}
