package org.synclab.trace;

import java.util.List;
import java.util.Map;

/** A small run: site 1 asks, site 2 answers, site 1 enters and leaves, and site 2, which asked meanwhile, enters. */
final class Samples {
    private Samples() {}

    static Trace exchange() {
        TraceBuilder trace = new TraceBuilder(new Origin(
                "Tïtle \"x\"",
                "a.scenario",
                Map.of("a.scenario", "line 1\r\nline 2"),
                Map.of("N", "2"),
                Map.of("synclab", "1.0.0"),
                "mutex",
                "some",
                "sim",
                -7));
        trace.lifeline("site 1");
        trace.lifeline("site 2");
        trace.step(0, Choice.START, "", "", "", 0);
        trace.step(1, "prompt", "site 1", "", "request", 0);
        trace.draw("4");
        local(trace, EventKind.WAIT, 1);
        int request = trace.event(EventKind.SEND, 1, 2, Event.NONE, 0, "Request", "Request(stamp=1)");
        trace.step(3, "deliver", "site 2", "site 1", "Request(stamp=1)", 1);
        trace.event(EventKind.RECEIVE, 2, 1, request, 7, "Request", "Request(stamp=1)");
        int reply = trace.event(EventKind.SEND, 2, 1, Event.NONE, 0, "Reply", "Reply");
        local(trace, EventKind.WAIT, 2);
        trace.step(5, "deliver", "site 1", "site 2", "Reply", 0);
        trace.event(EventKind.RECEIVE, 1, 2, reply, 0, "Reply", "Reply");
        local(trace, EventKind.ENTER, 1);
        trace.step(10, "prompt", "site 1", "", "release", 0);
        local(trace, EventKind.LEAVE, 1);
        trace.step(5_000_000_000L, "timer", "site 2", "", "go", 0);
        local(trace, EventKind.ENTER, 2);
        return trace.build(new Ending(
                Outcome.LIMIT,
                "it starves",
                List.of("why"),
                List.of("one"),
                Map.of("messages", 2L),
                List.of(List.of("a", 1L, 1.0, 1e21, true, List.of(Long.MIN_VALUE))),
                new Ending.Cycle(2, "site 2")));
    }

    private static void local(TraceBuilder trace, EventKind kind, int lifeline) {
        trace.event(kind, lifeline, Event.NONE, Event.NONE, 0, "critical", "critical");
    }
}
