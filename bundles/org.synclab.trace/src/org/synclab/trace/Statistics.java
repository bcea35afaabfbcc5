package org.synclab.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** What can be measured from a trace's events alone. */
public final class Statistics {
    private final Events events;
    private final SortedMap<String, Long> messagesByType = new TreeMap<>();
    private final long[] sent;
    private final long[] received;
    private final List<Wait> waits = new ArrayList<>();
    private final LongSummaryStatistics handovers = new LongSummaryStatistics();

    /**
     * A wait that came to its proper end.
     *
     * @param lifeline who waited
     * @param event the event that ended it
     * @param duration how long it took
     */
    public record Wait(int lifeline, int event, long duration) {}

    /** Takes one pass over the events. */
    public Statistics(Trace trace) {
        events = trace.events();
        sent = new long[trace.lifelines().size()];
        received = new long[sent.length];
        int[] waitingSince = new int[sent.length];
        Arrays.fill(waitingSince, Event.NONE);
        int lastLeave = Event.NONE;
        for (int event = 0; event < events.size(); event++) {
            int lifeline = events.lifeline(event);
            EventKind kind = events.kind(event);
            int since = waitingSince[lifeline];
            if (kind == EventKind.SEND) {
                sent[lifeline]++;
                messagesByType.merge(events.name(event), 1L, Long::sum);
            } else if (kind == EventKind.RECEIVE) {
                received[lifeline]++;
            } else if (kind == EventKind.WAIT) {
                waitingSince[lifeline] = event;
            } else if (kind == EventKind.LEAVE) {
                lastLeave = event;
            } else if (kind.endsWait() && since != Event.NONE) {
                waitingSince[lifeline] = Event.NONE;
                if (kind != EventKind.CRASH) {
                    waits.add(new Wait(lifeline, event, events.time(event) - events.time(since)));
                }
            }
            if (kind == EventKind.ENTER) {
                if (since != Event.NONE && since < lastLeave) {
                    handovers.accept(events.time(event) - events.time(lastLeave));
                }
                lastLeave = Event.NONE;
            }
        }
    }

    /** How many messages of each type were sent. */
    public SortedMap<String, Long> messagesByType() {
        return Collections.unmodifiableSortedMap(messagesByType);
    }

    /** How many messages that lifeline sent. */
    public long sent(int lifeline) {
        return sent[lifeline];
    }

    /** How many messages that lifeline received. */
    public long received(int lifeline) {
        return received[lifeline];
    }

    /** The waits, in the order of their ends. */
    public List<Wait> waits() {
        return Collections.unmodifiableList(waits);
    }

    /** The names of the {@link #figures}. */
    public static List<String> figureNames() {
        return List.of("time", "meanWait", "maxWait", "syncDelay", "meanLoad", "maxLoad");
    }

    /**
     * The measured figures: the last event's time; the mean and longest wait; the mean time from a leave to the entry
     * of a site that was already waiting; and the mean and greatest number of messages that one site sent and received.
     * A mean of nothing is 0.
     */
    public Map<String, Number> figures() {
        LongSummaryStatistics waited = waits.stream().mapToLong(Wait::duration).summaryStatistics();
        LongSummaryStatistics load = IntStream.range(1, sent.length)
                .mapToLong(site -> sent[site] + received[site])
                .summaryStatistics();
        List<Number> values = List.of(
                events.isEmpty() ? 0L : events.time(events.size() - 1),
                waited.getAverage(),
                Math.max(0, waited.getMax()),
                handovers.getAverage(),
                load.getAverage(),
                Math.max(0, load.getMax()));
        Map<String, Number> figures = new LinkedHashMap<>();
        for (int i = 0; i < values.size(); i++) {
            figures.put(figureNames().get(i), values.get(i));
        }
        return figures;
    }
}
