package org.synclab.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceBuilder;
import org.synclab.trace.WrittenFields;

/** Small traces written by hand, and large random ones. */
public final class Samples {
    private final TraceBuilder trace;
    private final boolean isLinda;

    private Samples(String title, String kind, String... lifelines) {
        trace = new TraceBuilder(new Origin(
                title, "a.scenario", Map.of("a.scenario", "// " + title), Map.of(), Map.of(), kind, "", "sim", 1));
        isLinda = kind.equals(Origin.LINDA);
        Stream.of(lifelines).forEach(trace::lifeline);
        at(0);
    }

    public static Samples sites(String title, int count) {
        return new Samples(
                title,
                "test",
                IntStream.rangeClosed(1, count).mapToObj(site -> "site " + site).toArray(String[]::new));
    }

    public static Samples processes(String... names) {
        return new Samples("Processes", Origin.LINDA, names);
    }

    public void at(long time) {
        trace.step(time, "go", "", "", "", 0);
    }

    public int local(EventKind kind, int lifeline, String name, Object text) {
        return trace.event(
                kind,
                lifeline,
                Event.NONE,
                Event.NONE,
                0,
                name,
                isLinda ? WrittenFields.read(kind, text.toString()) : text);
    }

    public int send(int from, int to, String type) {
        return trace.event(EventKind.SEND, from, to, Event.NONE, 0, type, type);
    }

    public int arrive(EventKind kind, int send) {
        Event sent = open().events().get(send);
        return trace.event(kind, sent.peer(), sent.lifeline(), send, 0, sent.name(), sent.text());
    }

    public int take(int process, int out) {
        return trace.event(
                EventKind.IN,
                process,
                Event.NONE,
                out,
                0,
                "in",
                new WrittenFields(open().events().text(out)));
    }

    public Trace open() {
        return trace.build(Ending.open("stopped"));
    }

    public Trace end(Outcome outcome, String reason) {
        return trace.build(new Ending(outcome, reason, List.of(), List.of(), Map.of("entries", 2L), List.of(), null));
    }

    /** Site 1 asks site 2, which answers. */
    public static Trace exchange(String text) {
        Samples run = sites(text, 2);
        run.local(EventKind.WAIT, 1, "request", "request");
        int request = run.send(1, 2, text);
        run.at(4);
        run.arrive(EventKind.RECEIVE, request);
        run.local(EventKind.PRINT, 2, "print", text);
        int reply = run.send(2, 1, "Reply");
        run.at(9);
        run.arrive(EventKind.RECEIVE, reply);
        run.local(EventKind.ENTER, 1, "critical", "critical");
        return run.end(Outcome.VIOLATION, text);
    }

    /** Each of two processes has one fork and waits for the other. */
    public static Trace deadlock() {
        Samples run = processes("left", "right");
        int one = run.local(EventKind.OUT, 0, "out", "(\"fork\", 1)");
        int two = run.local(EventKind.OUT, 0, "out", "(\"fork\", 2)");
        run.take(1, one);
        run.take(2, two);
        run.local(EventKind.WAIT, 1, "in", "in(\"fork\", 2)");
        run.local(EventKind.WAIT, 2, "in", "in(\"fork\", 1)");
        return run.end(Outcome.DEADLOCK, "two wait");
    }

    /** Messages that arrive, are lost or doubled at random, among local events of every kind. */
    public static Trace random(long seed, int sites, int events) {
        Random random = new Random(seed);
        Samples run = sites("Random", sites);
        List<EventKind> local = List.of(
                EventKind.WAIT,
                EventKind.ENTER,
                EventKind.LEAVE,
                EventKind.NOTE,
                EventKind.TIMER,
                EventKind.CRASH,
                EventKind.RESTART,
                EventKind.STORE);
        List<Integer> flying = new ArrayList<>();
        for (int event = 0; event < events; event++) {
            run.at(event / 3);
            int site = 1 + random.nextInt(sites);
            int dice = random.nextInt(20);
            if (dice < 5) {
                run.local(local.get(random.nextInt(local.size())), site, "name" + dice, "call " + dice + ": text");
            } else if (dice < 12 || flying.isEmpty()) {
                flying.add(run.send(site, 1 + (site + random.nextInt(sites - 1)) % sites, "Type" + dice % 3));
            } else if (dice == 12) {
                run.arrive(EventKind.DUPLICATE, flying.getFirst());
                flying.add(flying.getFirst());
            } else {
                run.arrive(
                        dice == 13 ? EventKind.LOSE : EventKind.RECEIVE, flying.remove(random.nextInt(flying.size())));
            }
        }
        return run.open();
    }
}
