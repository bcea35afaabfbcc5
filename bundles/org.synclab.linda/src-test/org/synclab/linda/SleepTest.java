package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.check;
import static org.synclab.linda.Programs.violation;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.check.Answer;

/** A check skips a sleep only where nobody can tell. */
class SleepTest {
    private static final String AROUND = """
    proc nap() { sleep 1 }
    proc pure() { return 1 }
    proc take() { in("never"); return 1 }
    proc look() { assert count(1) == 0 }
    process looker() { look() }
    process q() { out(1) }
    """;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sleep 5; look()",
                "nap(); x := pure(); look()",
                "sleep 0; sleep 1..1000000; look()",
                "sleep random(1, 900000); spawn looker()",
                "sleep 1; if random(1, 9) == 9 { look() }",
                "sleep 1; eval(pure()); out(1); look()"
            })
    void othersMoveDuringASleep(String body) {
        assertThat(check(AROUND + alone("spawn q(); " + body)).hasViolation()).isEqualTo(Answer.YES);
    }

    @Test
    void nobodyMovesWithoutOne() {
        assertThat(check(AROUND + alone("spawn q(); look(); sleep 1; assert true"))
                        .hasViolation())
                .isEqualTo(Answer.NO);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "x := 0; sleep 1 / x",
                "sleep -1",
                "sleep 0.5",
                "sleep 5..4",
                "sleep random(-1, 0) * random(1, 2) - 1",
                "n := 0; loop forever n := n + 1; x := 1 / (1500 - n); sleep 1 end loop",
                "n := 9223372036854775000; loop forever n := n + 1; print n; sleep 1 end loop",
                "s := \"\"; loop forever s := s + s + 1; sleep 1 end loop"
            })
    void aCheckFindsTheErrorThatARunFinds(String body) {
        assertThat(violation(alone(body))).startsWith("line 1: ");
        assertThat(check(alone(body)).hasViolation()).isEqualTo(Answer.YES);
    }

    @Test
    void oneBadDrawAmongManyIsFound() {
        assertThat(check(alone("sleep random(-1, 5000)")).hasViolation()).isEqualTo(Answer.YES);
        assertThat(check(alone("sleep 100 / (random(1, 5000) - 4000) mod 7")).hasViolation())
                .isEqualTo(Answer.YES);
    }

    @Test
    void anArgumentMayBlock() {
        assertThat(check(AROUND + alone("sleep take()")).hasDeadlock()).isEqualTo(Answer.YES);
    }

    @Test
    void anErrorAfterASleepHidesNothingThatComesFirst() {
        assertThat(check("invariant none: count(1) == 0 " + AROUND + alone("spawn q(); sleep 5; assert false"))
                        .violations())
                .containsOnlyKeys("error", "none");
    }

    @Test
    void aHarmlessSleepCostsNoState() {
        assertThat(check(
                                AROUND
                                        + alone(
                                                "t := 3; sleep t; sleep random(1, 1000000); sleep pure() + random(1, 50); out(1)"))
                        .transitions())
                .isEqualTo(1);
    }

    @Test
    void skippedAndKeptSleepsOfOneStepReplay() {
        assertThat(check(
                                AROUND
                                        + "process a() { sleep 1; out(1) } process b() { sleep 1; look() } init { spawn a(); spawn b() }")
                        .hasViolation())
                .isEqualTo(Answer.YES);
    }
}
