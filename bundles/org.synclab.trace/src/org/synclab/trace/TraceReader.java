package org.synclab.trace;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;

/** Reads a trace file line by line, and checks every reference, so that no view meets an impossible trace. */
final class TraceReader {
    static final String CUT_SHORT = "the trace file is cut short, so the rest of the run is unknown";

    private static final int LINES_BETWEEN_LOOKS = 1 << 14;
    private static final Map<String, EventKind> KINDS =
            Stream.of(EventKind.values()).collect(Collectors.toMap(EventKind::word, kind -> kind));

    private final BufferedReader in;
    private final Map<String, String> pool = new HashMap<>();
    private final MemoryGauge memory = new MemoryGauge();
    private int lineNumber;
    private int lifelines = 1;
    private long time;

    /** Later releases always say whether there are invariants. */
    private boolean firstRelease;

    TraceReader(Reader in) {
        this.in = new BufferedReader(new TextGuard(in));
    }

    Trace read() throws IOException {
        try {
            Origin origin = origin();
            TraceBuilder trace = new TraceBuilder(origin);
            for (TraceLine line = next(); line != null; line = next()) {
                if (line.has("event")) {
                    event(line, origin, trace);
                } else if (line.has("step")) {
                    step(line, trace);
                } else if (line.has("lifeline")) {
                    require(trace.lifeline(line.text("lifeline")) == lifelines++, "two lifelines have the same name");
                } else {
                    require(line.has("outcome"), "this line is no lifeline, step, event or outcome");
                    Ending ending = ending(line, trace);
                    require(nextText() == null, "there is more after the outcome");
                    return trace.build(ending);
                }
            }
            return trace.build(Ending.open(CUT_SHORT));
        } catch (IllegalArgumentException e) {
            throw new TraceFile.FormatException(Math.max(1, lineNumber), String.valueOf(e.getMessage()));
        }
    }

    private Origin origin() throws IOException {
        String first = nextText();
        String text = first == null ? "" : first;
        TraceLine line = parse(text);
        require(line != null || !text.contains(TraceFile.FORMAT), "the trace's first line is damaged or cut short");
        if (line == null || !line.has("format") || !line.text("format").equals(TraceFile.FORMAT)) {
            throw new IllegalArgumentException("this is not a SyncLab trace");
        }
        int version = line.integer("version", 0, 1, Integer.MAX_VALUE);
        require(
                version <= TraceFile.VERSION,
                "this trace has format version " + version + ", and this SyncLab reads up to version "
                        + TraceFile.VERSION + "; open it with a newer SyncLab");
        firstRelease = !line.has("invariants");
        return new Origin(
                line.text("title"),
                line.text("file"),
                line.textsByName("sources"),
                line.textsByName("params"),
                line.textsByName("plugins"),
                line.text("kind"),
                line.text("algorithm"),
                line.text("mode"),
                line.number("seed", 0, Long.MIN_VALUE, Long.MAX_VALUE),
                new Background(
                        line.text("flaw"),
                        firstRelease
                                ? FirstRelease.declaresInvariants(
                                        line.textsByName("sources").getOrDefault(line.text("file"), ""))
                                : line.flag("invariants"),
                        line.text("unit"),
                        line.text("theory"),
                        line.textsByName("facts"),
                        line.text("code")));
    }

    private void step(TraceLine line, TraceBuilder trace) {
        time = line.number("time", time, time, Long.MAX_VALUE);
        trace.step(
                time,
                pooled(line.text("step")),
                pooled(line.text("actor")),
                pooled(line.text("peer")),
                pooled(line.text("subject")),
                line.integer("rank", 0, 0, Integer.MAX_VALUE));
        line.texts("draws").forEach(draw -> trace.draw(pooled(draw)));
    }

    private void event(TraceLine line, Origin origin, TraceBuilder trace) {
        EventKind kind = KINDS.get(line.text("event"));
        if (kind == null) {
            throw new IllegalArgumentException("there is no event \"" + line.text("event") + "\"");
        }
        int id = trace.eventCount();
        require(trace.stepCount() > 0, "an event comes before the first step");
        require(line.number("id", id, 0, Long.MAX_VALUE) == id, "event " + id + " is missing");
        boolean travels = kind == EventKind.RECEIVE || kind == EventKind.LOSE || kind == EventKind.DUPLICATE;
        boolean hasPeer = travels || kind == EventKind.SEND || kind == EventKind.SPAWN;
        String name = pooled(line.text("name"));
        String text = line.has("text") ? pooled(line.text("text")) : name;
        trace.event(
                kind,
                line.integer("on", Event.NONE, 0, lifelines - 1),
                line.integer("peer", Event.NONE, hasPeer ? 0 : Event.NONE, lifelines - 1),
                line.integer("cause", Event.NONE, travels ? 0 : Event.NONE, id - 1),
                line.integer("line", 0, 0, Integer.MAX_VALUE),
                name,
                kind == EventKind.NOTE
                        ? About.read(text)
                        : origin.medium().holdsTuples() ? WrittenFields.read(kind, text) : text);
    }

    private Ending ending(TraceLine line, TraceBuilder trace) {
        Outcome outcome = Stream.of(Outcome.values())
                .filter(known -> known.word().equals(line.text("outcome")))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("there is no outcome \"" + line.text("outcome") + "\""));
        Ending.Cycle cycle = line.has("cycleFrom")
                ? new Ending.Cycle(line.integer("cycleFrom", 0, 1, trace.stepCount() - 1), line.text("starving"))
                : null;
        Ending ending = new Ending(
                outcome,
                line.text("reason"),
                line.texts("details"),
                line.texts("violated"),
                line.numbersByName("figures"),
                line.tuples("space"),
                cycle);
        Iterator<List<Object>> places = line.tuples("places").iterator();
        List<Sentence> sentences = new ArrayList<>();
        for (Sentence sentence : ending.sentences()) {
            sentences.add(new Sentence(
                    sentence.text(),
                    firstRelease
                            ? FirstRelease.placeIn(sentence.text())
                            : places.hasNext() ? place(places.next()) : null));
        }
        Ending.Cutoff cutoff = firstRelease
                ? FirstRelease.cutoffIn(ending.reason())
                : Stream.of(Ending.Cutoff.values())
                        .filter(known -> known.word().equals(line.text("cutoff")))
                        .findFirst()
                        .orElse(Ending.Cutoff.NONE);
        return ending.explained(sentences, cycle).cutOff(cutoff);
    }

    private static @Nullable Place place(List<Object> pair) {
        if (pair.size() == 2
                && pair.getFirst() instanceof String file
                && pair.getLast() instanceof Long line
                && line == line.intValue()) {
            return new Place(file, line.intValue());
        }
        require(pair.isEmpty(), "each of the \"places\" should be a file and a line, or empty");
        return null;
    }

    /** The next line, or null at the end. A broken last line is where the file was cut. */
    private @Nullable TraceLine next() throws IOException {
        String text = nextText();
        TraceLine line = text == null ? null : parse(text);
        int at = lineNumber;
        if (line == null && nextText() != null) {
            throw new TraceFile.FormatException(at, "this line is damaged: it is not one JSON object");
        }
        return line;
    }

    private @Nullable String nextText() throws IOException {
        String text;
        do {
            if (++lineNumber % LINES_BETWEEN_LOOKS == 0) {
                require(
                        !memory.isLow(),
                        "the trace is too large for the memory; allow more with, say, SYNCLAB_JAVA_OPTS=-Xmx8g");
            }
            text = in.readLine();
        } while (text != null && text.isBlank());
        if (text == null) {
            lineNumber--;
        }
        return text;
    }

    private static @Nullable TraceLine parse(String text) {
        try {
            return JsonParser.parseString(text) instanceof JsonObject members ? new TraceLine(members) : null;
        } catch (JsonParseException e) {
            // Gson wraps it, but it says nothing about the line.
            if (e.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            return null;
        }
    }

    private String pooled(String text) {
        return pool.computeIfAbsent(text, same -> same);
    }

    private static void require(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException(problem);
        }
    }
}
