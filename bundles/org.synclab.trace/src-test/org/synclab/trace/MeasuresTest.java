package org.synclab.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeasuresTest {
    private final Trace trace = Samples.exchange();

    @Test
    void lamportClocksJumpAtEachReceipt() {
        Causality causality = new Causality(trace);
        assertThat(IntStream.range(0, 9).map(causality::lamport)).containsExactly(1, 2, 3, 4, 5, 5, 6, 7, 6);
    }

    @Test
    void pastAndFutureFollowMessagesAndNotTime() {
        Causality causality = new Causality(trace);
        assertThat(causality.vector(6)).containsExactly(0, 4, 2);
        assertThat(causality.past(8).stream()).containsExactly(0, 1, 2, 3, 4, 8);
        assertThat(causality.future(4).stream()).containsExactly(4, 8);
    }

    @Test
    void figuresComeFromTheEventsAlone() {
        Statistics statistics = new Statistics(trace);
        assertThat(statistics.messagesByType()).isEqualTo(Map.of("Request", 1L, "Reply", 1L));
        assertThat(statistics.figures())
                .isEqualTo(Map.of(
                        "time",
                        5_000_000_000L,
                        "meanWait",
                        2_500_000_000.5,
                        "maxWait",
                        4_999_999_997L,
                        "syncDelay",
                        4_999_999_990.0,
                        "meanLoad",
                        2.0,
                        "maxLoad",
                        2L));
    }

    @Test
    void aTraceDoesNotChangeWhileItsRunGoesOn() {
        TraceBuilder builder = new TraceBuilder(trace.origin());
        builder.step(0, Choice.START, "", "", "", 0);
        Trace early = builder.build(Ending.open("running"));
        for (int i = 1; i <= 5000; i++) {
            builder.step(i, "move", "p", "", "", 0);
            builder.event(EventKind.PRINT, 0, Event.NONE, Event.NONE, 0, "print", i);
        }
        assertThat(early.events()).isEmpty();
        assertThat(builder.build(Ending.open("running")).events().get(4321))
                .isEqualTo(new Event(4321, 4322, 4322, EventKind.PRINT, 0, Event.NONE, Event.NONE, 0, "print", "4322"));
    }
}
