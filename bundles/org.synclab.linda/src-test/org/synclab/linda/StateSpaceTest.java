package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.check;
import static org.synclab.linda.Programs.example;
import static org.synclab.linda.Programs.waking;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.trace.Choice;

/** Pins the sizes of searches, and their counterexamples. */
class StateSpaceTest {
    /**
     * The holder is before its entry, its exit or its out. Under race the others are just at their in: 1 + 3N states.
     * Under any, each is a waiter or not: 1 + 3N * 2^(N-1). Under fifo the waiters have an order as well, which for two
     * others makes 5 cases in place of 4.
     */
    @ParameterizedTest
    @CsvSource({"race, 2, 7", "race, 3, 10", "any, 2, 13", "any, 3, 37", "fifo, 2, 13", "fifo, 3, 46"})
    void mutex(String wake, String processes, int states) throws IOException {
        assertThat(check(example("mutex", Map.of("WAKE", wake, "N", processes))).states())
                .isEqualTo(states);
    }

    @Test
    void deadVariablesAndOutputAreNoState() {
        assertThat(check(alone("loop forever x := random(1, 9); print x; out(1); in(1) end loop"))
                        .states())
                .isEqualTo(2);
    }

    @Test
    void aVariableThatIsOnlyBoundAgainKeepsItsType() {
        assertThat(check(alone("x := random(1, 9); print x; out(\"a\"); out(1); in(x)"))
                        .states())
                .isEqualTo(4);
    }

    @Test
    void waitersForDifferentTuplesHaveNoOrder() {
        String program = "process p(i) { in(i=) }\ninit { for i := 1 to 4 { spawn p(i) } }";
        assertThat(check(waking("fifo", program)).states()).isEqualTo(16);
    }

    @Test
    void theShortestDeadlockOfThreePhilosophers() throws IOException {
        assertThat(check(example("philosophers-no-room", Map.of("N", "3"))).deadlock())
                .map(Choice::toString)
                .containsExactly(
                        "start",
                        "in (\"fork\", 1) at philosopher(1)",
                        "in (\"fork\", 2) at philosopher(2)",
                        "wait (\"fork\", 2) at philosopher(1)",
                        "in (\"fork\", 3) at philosopher(3)",
                        "wait (\"fork\", 3) at philosopher(2)",
                        "wait (\"fork\", 1) at philosopher(3)");
    }

    @Test
    void theShortestWayToLeaveOnAnothersConfirmation() throws IOException {
        assertThat(check(example("channel", Map.of("SENDERS", "2")))
                        .violations()
                        .get("error"))
                .map(Choice::toString)
                .containsExactly(
                        "start",
                        "out (\"get\") at receiver",
                        "wait (\"value\", _) at receiver",
                        "in (\"get\") at sender(1)",
                        "out (\"value\", 11) at sender(1)",
                        "out (\"got\") at receiver",
                        "out (\"get\") at receiver",
                        "in (\"get\") at sender(2)",
                        "out (\"value\", 21) at sender(2)",
                        "in (\"got\") at sender(2)");
    }
}
