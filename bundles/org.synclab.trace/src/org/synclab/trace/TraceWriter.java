package org.synclab.trace;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** Writes the format that {@link TraceReader} reads. Members that have their default are left out. */
final class TraceWriter {
    private final Writer out;
    private final JsonWriter json;

    TraceWriter(Writer out) {
        this.out = out;
        json = new JsonWriter(out);
        json.setStrictness(Strictness.LENIENT);
    }

    void write(Trace trace) throws IOException {
        writeOrigin(trace.origin());
        for (String name : trace.lifelines().subList(1, trace.lifelines().size())) {
            json.beginObject().name("lifeline").value(name);
            endLine();
        }
        Steps steps = trace.steps();
        int event = 0;
        for (int step = 0; step < steps.size(); step++) {
            writeStep(steps.get(step), steps.time(step));
            int end = trace.eventsBefore(step + 1);
            while (event < end) {
                writeEvent(trace.events(), event++);
            }
        }
        writeEnding(trace.ending());
    }

    private void writeOrigin(Origin origin) throws IOException {
        json.beginObject()
                .name("format")
                .value(TraceFile.FORMAT)
                .name("version")
                .value(TraceFile.VERSION);
        member("title", origin.title());
        member("file", origin.file());
        member("kind", origin.kind());
        member("algorithm", origin.algorithm());
        member("mode", origin.mode());
        member("seed", origin.seed());
        member("params", origin.params());
        member("plugins", origin.plugins());
        Background background = origin.background();
        member("invariants", background.hasInvariants());
        member("flaw", background.flaw());
        member("unit", background.unit());
        member("theory", background.theory());
        member("facts", background.facts());
        member("code", background.code());
        member("sources", origin.sources());
        endLine();
    }

    private void writeStep(Choice choice, long time) throws IOException {
        json.beginObject().name("step").value(choice.verb());
        member("time", time);
        member("actor", choice.actor());
        member("peer", choice.peer());
        member("subject", choice.subject());
        optional("rank", choice.rank(), 0);
        member("draws", choice.draws());
        endLine();
    }

    private void writeEvent(Events events, int event) throws IOException {
        out.write("  ");
        json.beginObject().name("event").value(events.kind(event).word());
        json.name("id").value(event).name("on").value(events.lifeline(event));
        optional("peer", events.peer(event), Event.NONE);
        optional("cause", events.cause(event), Event.NONE);
        optional("line", events.line(event), 0);
        member("name", events.name(event));
        String text = events.text(event);
        if (!text.equals(events.name(event))) {
            json.name("text").value(text);
        }

        endLine();
    }

    private void writeEnding(Ending ending) throws IOException {
        json.beginObject().name("outcome").value(ending.outcome().word());
        member("reason", ending.reason());
        member("details", ending.details());
        if (!ending.places().isEmpty()) {
            member(
                    "places",
                    ending.sentences().stream()
                            .map(sentence -> sentence.place() instanceof Place place
                                    ? List.of(place.file(), place.line())
                                    : List.of())
                            .toList());
        }
        if (ending.cutoff() != Ending.Cutoff.NONE) {
            member("cutoff", ending.cutoff().word());
        }
        member("violated", ending.violated());
        member("figures", ending.figures());
        member("space", ending.space());
        Ending.Cycle cycle = ending.cycle();
        if (cycle != null) {
            member("cycleFrom", cycle.firstStep());
            member("starving", cycle.starving());
        }
        endLine();
    }

    private void optional(String name, int value, int absent) throws IOException {
        if (value != absent) {
            json.name(name).value(value);
        }
    }

    private void member(String name, Object value) throws IOException {
        if (!value.equals("") && !value.equals(List.of()) && !value.equals(Map.of())) {
            json.name(name);
            value(value);
        }
    }

    private void value(@Nullable Object value) throws IOException {
        switch (value) {
            case Number number -> json.value(number);
            case Boolean flag -> json.value(flag);
            case List<?> list -> {
                json.beginArray();
                for (Object item : list) {
                    value(item);
                }
                json.endArray();
            }
            case Map<?, ?> map -> {
                json.beginObject();
                for (Map.Entry<?, ?> entry : map.entrySet()) {
                    json.name(String.valueOf(entry.getKey()));
                    value(entry.getValue());
                }
                json.endObject();
            }
            case null, default -> json.value(String.valueOf(value));
        }
    }

    private void endLine() throws IOException {
        json.endObject();
        out.write('\n');
    }
}
