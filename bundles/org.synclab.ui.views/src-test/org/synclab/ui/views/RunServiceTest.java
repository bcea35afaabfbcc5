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

class RunServiceTest {
    private final Deque<Runnable> uiQueue = new ArrayDeque<>();
    private final RunService runs = new RunService(uiQueue::add);
    private final List<RunService.Change> changes = new ArrayList<>();

    private static Trace trace(int events) {
        TraceBuilder builder = new TraceBuilder(new Origin("", "", Map.of(), Map.of(), Map.of(), "test", "", "sim", 1));
        builder.step(0, Choice.START, "", "", "", 0);
        IntStream.range(0, events)
                .forEach(event -> builder.event(EventKind.PRINT, 0, Event.NONE, Event.NONE, 0, "", ""));
        return builder.build(Ending.open(""));
    }

    private HistoryEntry open(int events) {
        HistoryEntry run = runs.open(trace(events));
        uiQueue.remove().run();
        return run;
    }

    @Test
    void burstOfUpdatesReachesTheViewsOnce() {
        HistoryEntry run = open(1);
        runs.addListener(changes::add);
        IntStream.rangeClosed(2, 9).forEach(events -> runs.update(run, trace(events)));
        assertThat(uiQueue).hasSize(1);
        uiQueue.remove().run();
        assertThat(run.trace().events()).hasSize(9);
        assertThat(changes).containsExactly(RunService.Change.TRACE, RunService.Change.HISTORY);
    }

    @Test
    void selectionNeverPointsOutsideTheTrace() {
        HistoryEntry run = open(5);
        runs.select(4);
        runs.update(run, trace(3));
        uiQueue.remove().run();
        assertThat(runs.selection()).isEqualTo(Event.NONE);
        runs.select(3);
        assertThat(runs.selection()).isEqualTo(Event.NONE);
        runs.select(2);
        open(9);
        assertThat(runs.selection()).isEqualTo(Event.NONE);
    }

    @Test
    void movesAreOfferedOnlyWithTheirRun() {
        HistoryEntry stepped = open(1);
        runs.offer(stepped, List.of(new OfferedStep(stepped.trace().steps().getFirst(), "Go", () -> {})));
        HistoryEntry other = open(1);
        assertThat(runs.moves()).isEmpty();
        runs.forget(other);
        assertThat(runs.moves()).hasSize(1);
    }

    @Test
    void historyForgetsItsOldestRuns() {
        IntStream.range(0, RunService.MAX_RUNS + 2).forEach(run -> open(1));
        assertThat(runs.history()).hasSize(RunService.MAX_RUNS);
        assertThat(runs.history().getFirst().number()).isEqualTo(3);
    }
}
