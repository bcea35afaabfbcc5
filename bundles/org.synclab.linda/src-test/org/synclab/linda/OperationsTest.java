package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.check;
import static org.synclab.linda.Programs.ends;
import static org.synclab.linda.Programs.events;
import static org.synclab.linda.Programs.output;
import static org.synclab.linda.Programs.run;
import static org.synclab.linda.Programs.waking;

import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.check.Answer;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** The operations, matching, and who gets a new tuple. */
class OperationsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1       |                     | 1.0       | false
            1       |                     | 1, _      | false
            5       |                     | N         | true
            6       |                     | N         | false
            "a"     |                     | x         | true
            "a"     | x := 0; print x     | x         | false
            7       | x := 0; print x     | x         | true
            [1]     | x := (1, 2); print x | x        | false
            "a"     | x := 0; print x     | x: any    | true
            "a"     |                     | x: int    | false
            7       | x := 0              | x=        | false
            7       | x := 7              | x=        | true
            7       | x := 0              | (x)       | false
            7       | x := 6              | x + 1     | true
            1.5     |                     | _: float  | true
            1.5     |                     | _: int    | false
            (1, [2]) |                    | (1, [2])  | true
            (1, [2]) |                    | (1, [2.0]) | false
            """)
    void matches(String tuple, String before, String template, boolean found) {
        String program = "param N = 5\n"
                + alone(Objects.toString(before, "") + "; out(" + tuple + "); ok := readp(" + template
                        + "); print ok; assert ok == " + found);
        assertThat(output(program)).last().isEqualTo(String.valueOf(found));
        assertThat(check(program).hasViolation()).isEqualTo(Answer.NO);
    }

    @Test
    void aMissBindsNothing() {
        String program = alone("out(1); in(x); out(2.0); if inp(x: int) { x := 0 } out(x)");
        assertThat(ends(program)).containsExactly("[[1], [2.0]]");
    }

    @Test
    void equalTuplesAddUpAndOnlyInRemoves() {
        Ending ending = run(alone("out(1); out(1); out(1); read(1); readp(1); in(1); ok := inp(2)"))
                .ending();
        assertThat(ending.space()).containsExactly(List.of(1L), List.of(1L));
        assertThat(ending.figures()).containsEntry("operations", 7L);
    }

    @Test
    void anyMatchMayBeChosen() {
        String program = alone("out(1); out(2); out(2); out(3); in(x); print x");
        assertThat(ends(program)).containsExactlyInAnyOrder("[[2], [2], [3]]", "[[1], [2], [3]]", "[[1], [2], [2]]");
        assertThat(LongStream.rangeClosed(1, 30)
                        .mapToObj(seed -> run(program, seed).output().getFirst()))
                .contains("1", "2", "3");
    }

    /** The waiters arrive in the order a (read), b (in), c (read), d (in), and then the tuple. */
    @ParameterizedTest
    @CsvSource({"fifo, ab", "any, b ab bc abc d ad cd acd", "race, b ab bc abc d ad cd acd"})
    void wakeSaysWhoGetsATuple(String wake, String served) {
        String program = waking(wake, """
                daemon process r(name, at) { sleep at; read("t"); out(name) }
                daemon process t(name, at) { sleep at; in("t"); out(name) }
                process giver() { sleep 9; out("t") }
                init { spawn t("d", 4); spawn r("c", 3); spawn t("b", 2); spawn r("a", 1); spawn giver() }
                """);
        assertThat(LongStream.rangeClosed(1, 150)
                        .mapToObj(seed ->
                                run(program, seed).ending().space().toString().replaceAll("\\W", ""))
                        .distinct())
                .containsExactlyInAnyOrder(served.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"any, 1", "fifo, 1", "race, 0"})
    void becomingAWaiterIsAStepUnlessAllRace(String wake, int steps) {
        Trace trace = run(waking(wake, alone("in(\"job\", x: int)")));
        assertThat(trace.steps()).hasSize(1 + steps);
        assertThat(events(trace, EventKind.WAIT)).extracting(Event::text).containsExactly("in(\"job\", _: int)");
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.DEADLOCK);
        assertThat(trace.ending().reason()).contains("p waits in in(\"job\", _: int) at line 1");
    }

    @Test
    void aRacerIsShownWaitingOnceItsMatchIsGone() {
        Trace trace = run(waking("race", "process p() { in(1) }\ninit { out(1); spawn p(); spawn p() }"));
        Event waiting = events(trace, EventKind.WAIT).getFirst();
        assertThat(waiting.step()).isEqualTo(1);
        assertThat(waiting.lifeline())
                .isNotEqualTo(events(trace, EventKind.IN).getFirst().lifeline());
    }

    @ParameterizedTest
    @ValueSource(strings = {"any", "fifo", "race"})
    void eachTakeHasItsOwnOutAsCause(String wake) {
        Trace trace = run(waking(wake, """
                process source() { for i := 1 to 20 { sleep random(0, 2); out("t", i mod 2) } }
                process sink() { for i := 1 to 10 { sleep random(0, 4); in("t", _) } }
                init { spawn source(); spawn sink(); spawn sink() }
                """));
        List<Event> takes = events(trace, EventKind.IN);
        assertThat(takes).hasSize(20).extracting(Event::cause).doesNotHaveDuplicates();
        assertThat(takes).allSatisfy(take -> {
            Event cause = trace.events().get(take.cause());
            assertThat(List.of(cause.kind(), cause.text(), cause.line(), take.line()))
                    .containsExactly(EventKind.OUT, take.text(), 1, 2);
        });
    }

    @Test
    void aDaemonMayStayBlocked() {
        assertThat(run("daemon " + alone("in(1)")).ending().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(check("daemon " + alone("in(1)")).hasDeadlock()).isEqualTo(Answer.NO);
    }

    @Test
    void evalComputesItsFieldsSideBySideOnCopiesWhileTheCallerGoesOn() {
        String program = """
                proc ping(x) { in("go"); out("ping"); in("pong"); return x }
                proc pong(x) { in("ping"); out("pong"); return x }
                """ + alone("x := 1; eval(x, ping(x) + x, \"k\", pong(x + 4)); x := 7; out(\"go\"); out(x)");
        assertThat(ends(program)).containsExactly("[[1, 2, k, 5], [7]]");
        assertThat(run(program).lifelines()).containsExactly("tuple space", "p", "ping(1)", "pong");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "f()", "f(), f()"})
    void theTupleOfAnEvalAppearsInAStepOfItsOwn(String fields) {
        String template = fields.replace("f()", "1");
        String program =
                "proc f() { return 1 }\n" + alone("eval(" + fields + "); out(\"seen\", readp(" + template + "))");
        assertThat(ends(program)).hasSize(2);
        assertThat(run(program).ending().figures()).containsEntry("operations", 3L);
    }

    @Test
    void aBlockedEvalIsADeadlock() {
        Ending ending = run("proc f(x) { if x { in(0) } return 1 }\ninit { eval(f(false), f(true)) }")
                .ending();
        assertThat(ending.outcome()).isEqualTo(Outcome.DEADLOCK);
        assertThat(ending.reason()).contains("f(true) waits in in(0) at line 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"any", "fifo", "race"})
    @Timeout(120)
    void tenThousandProcessesShareALockAmongManyTuples(String wake) {
        Ending ending = run(waking(wake, """
                process w(i) { in("lock", n); critical { in("item", i=, x) } out("lock", n + x) }
                init {
                  for i := 1 to 30000 { out("item", i, 2) }
                  for i := 1 to 10000 { spawn w(i) }
                  out("lock", 0)
                }
                invariant few: count("lock", _) + inside(critical) <= 1
                """)).ending();
        assertThat(ending.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(ending.space()).hasSize(20_001).endsWith(List.of("lock", 20_000L));
    }
}
