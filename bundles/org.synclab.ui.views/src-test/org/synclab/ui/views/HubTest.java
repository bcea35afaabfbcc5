package org.synclab.ui.views;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceBuilder;

class HubTest {
    private final Deque<Runnable> uiQueue = new ArrayDeque<>();
    private final Hub hub = new Hub(uiQueue::add);
    private final List<Hub.Change> changes = new ArrayList<>();

    private static Trace trace(int events) {
        TraceBuilder builder = new TraceBuilder(new Origin("", "", Map.of(), Map.of(), Map.of(), "test", "", "sim", 1));
        builder.step(0, Choice.START, "", "", "", 0);
        IntStream.range(0, events)
                .forEach(event -> builder.event(EventKind.PRINT, 0, Event.NONE, Event.NONE, 0, "", ""));
        return builder.build(Ending.open(""));
    }

    private Run open(int events) {
        Run run = hub.open(trace(events));
        uiQueue.remove().run();
        return run;
    }

    @Test
    void burstOfUpdatesReachesTheViewsOnce() {
        Run run = open(1);
        hub.addListener(changes::add);
        IntStream.rangeClosed(2, 9).forEach(events -> hub.update(run, trace(events)));
        assertThat(uiQueue).hasSize(1);
        uiQueue.remove().run();
        assertThat(run.trace().events()).hasSize(9);
        assertThat(changes).containsExactly(Hub.Change.TRACE, Hub.Change.HISTORY);
    }

    @Test
    void selectionNeverPointsOutsideTheTrace() {
        Run run = open(5);
        hub.select(4);
        hub.update(run, trace(3));
        uiQueue.remove().run();
        assertThat(hub.selection()).isEqualTo(Event.NONE);
        hub.select(3);
        assertThat(hub.selection()).isEqualTo(Event.NONE);
        hub.select(2);
        open(9);
        assertThat(hub.selection()).isEqualTo(Event.NONE);
    }

    @Test
    void movesAreOfferedOnlyWithTheirRun() {
        Run stepped = open(1);
        hub.offer(stepped, List.of(new Move(stepped.trace().steps().getFirst(), "Go", () -> {})));
        Run other = open(1);
        assertThat(hub.moves()).isEmpty();
        hub.forget(other);
        assertThat(hub.moves()).hasSize(1);
    }

    @Test
    void historyForgetsItsOldestRuns() {
        IntStream.range(0, Hub.MAX_RUNS + 2).forEach(run -> open(1));
        assertThat(hub.history()).hasSize(Hub.MAX_RUNS);
        assertThat(hub.history().getFirst().number()).isEqualTo(3);
    }
}
