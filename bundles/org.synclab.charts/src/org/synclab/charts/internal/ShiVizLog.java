package org.synclab.charts.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import org.synclab.trace.Event;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;

/** A trace in the form that ShiViz reads: a pattern, an empty line, and two lines for each event. */
public final class ShiVizLog {
    private static final String PATTERN = "(?<host>\\S+) (?<clock>{.*})\\n(?<event>.*)";

    private final Trace trace;
    private final VectorClocks clocks;
    private final List<String> hosts = new ArrayList<>();

    /** Computes the clocks. */
    public ShiVizLog(Trace trace) {
        this.trace = trace;
        clocks = new VectorClocks(trace);
        Set<String> used = new HashSet<>();
        for (String lifeline : trace.lifelines()) {
            String host = lifeline.replaceAll("[^\\p{L}\\p{N}]+", "_").replaceAll("^_|_$", "");
            while (host.isEmpty() || !used.add(host)) {
                host += "_" + hosts.size();
            }
            hosts.add(host);
        }
    }

    /** What is left out, if anything. */
    public Optional<String> omission() {
        List<String> sentences = new ArrayList<>();
        if (clocks.size() < trace.events().size()) {
            sentences.add("The log has the first " + Texts.number(clocks.size()) + " of "
                    + Texts.number(trace.events().size()) + " events.");
        }
        int undrawn = undrawnArrows();
        if (undrawn > 0) {
            sentences.add("ShiViz will leave out " + Texts.number(undrawn) + (undrawn == 1 ? " arrow" : " arrows")
                    + ": it infers them from the clocks, which an overtaken or doubled message does not advance.");
        }
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    /** Counts the arrows between hosts whose receiver had already heard of the sending event. */
    private int undrawnArrows() {
        Events events = trace.events();
        int[] latest = new int[hosts.size()];
        Arrays.fill(latest, Event.NONE);
        int undrawn = 0;
        for (int event = 0; event < clocks.size(); event++) {
            if (events.kind(event).isCausal()) {
                int host = events.lifeline(event);
                int cause = events.cause(event);
                int sender = cause == Event.NONE ? host : events.lifeline(cause);
                if (sender != host
                        && latest[host] != Event.NONE
                        && clocks.get(latest[host], sender) >= clocks.get(cause, sender)) {
                    undrawn++;
                }
                latest[host] = event;
            }
        }
        return undrawn;
    }

    /** Writes the events that tick a clock. A loss is no event of any host. */
    public void writeTo(Writer out) throws IOException {
        out.write(PATTERN + "\n\n");
        for (int event = 0; event < clocks.size(); event++) {
            if (trace.events().kind(event).isCausal()) {
                StringJoiner clock = new StringJoiner(",", " {", "}\n");
                for (int host = 0; host < hosts.size(); host++) {
                    if (clocks.get(event, host) > 0) {
                        clock.add("\"" + hosts.get(host) + "\":" + clocks.get(event, host));
                    }
                }
                out.write(hosts.get(trace.events().lifeline(event)) + clock + Texts.line(trace.describe(event)) + "\n");
            }
        }
    }
}
