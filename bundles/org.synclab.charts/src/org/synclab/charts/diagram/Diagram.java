package org.synclab.charts.diagram;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Extract;
import org.synclab.charts.Moments;
import org.synclab.charts.RunCharts;
import org.synclab.charts.internal.Texts;
import org.synclab.charts.internal.VectorClocks;
import org.synclab.trace.Causality;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;

/**
 * A trace laid out: a row for each lifeline and a position for each event. Making one takes a few passes over the
 * events. After that it is immutable, and the cost of painting a {@link Viewport} does not depend on the trace's size.
 */
public final class Diagram {
    /** Vector clocks are written under the events only up to this many lifelines. */
    public static final int MAX_VECTOR_WIDTH = 12;

    private static final int MAX_LEGEND_NAMES = 12;

    private final Trace trace;
    private final Events events;
    private final DiagramOptions options;
    private final Causality causality;
    private final Clock clock;
    private final @Nullable VectorClocks vectors;
    private final @Nullable Readings readings;
    private final MessageLabels labels;
    private final boolean hasBanners;
    private final int[] rows;
    private final int[] lifelines;
    private final BitSet isAdmitted = new BitSet();
    private final BitSet isShown = new BitSet();
    private final int[] shown;
    private final Positions positions;
    private final Levels levels;
    private final Map<String, Integer> types = new LinkedHashMap<>();
    private final Map<String, Integer> notes = new LinkedHashMap<>();
    private final Set<EventKind> kinds = EnumSet.noneOf(EventKind.class);
    private final Cuts cuts = new Cuts();
    private final boolean firstLifelineActs;

    private final double nameWidth;

    private final Phases phases;
    private final Arrows arrows;

    /** Lays out a whole trace. The moments give the values of a clock that is a variable. */
    public Diagram(Trace trace, DiagramOptions options, Moments moments) {
        this(Extract.whole(trace, moments).with(options), 0, trace.events().size());
    }

    /** Lays out the events from {@code from} up to {@code to}, which lie in the extract's steps. */
    Diagram(Extract extract, int from, int to) {
        trace = extract.trace();
        options = extract.options();
        events = trace.events();
        causality = new Causality(trace);
        List<String> names = trace.lifelines();
        Clock wanted = options.clock().equals(Clock.OWN) ? Clock.ownOf(trace, extract.moments()) : options.clock();
        clock = wanted.equals(Clock.VECTOR) && names.size() > MAX_VECTOR_WIDTH + 1 ? Clock.LAMPORT : wanted;
        vectors = clock.equals(Clock.VECTOR) ? new VectorClocks(trace) : null;
        // These look at the whole trace, so that the pictures of its parts fit on each other.
        labels = new MessageLabels(events);
        hasBanners = trace.ending().cycle() != null
                || IntStream.range(0, events.size()).anyMatch(event -> Captions.isGlobal(events.kind(event)));
        firstLifelineActs = IntStream.range(0, events.size())
                .anyMatch(event ->
                        events.lifeline(event) == 0 && events.kind(event).isCausal());
        lifelines = IntStream.range(firstLifelineActs || trace.origin().medium().holdsTuples() ? 0 : 1, names.size())
                .filter(lifeline -> !options.hiddenLifelines().contains(names.get(lifeline)))
                .toArray();
        rows = new int[names.size()];
        Arrays.fill(rows, -1);
        IntStream.range(0, lifelines.length).forEach(row -> rows[lifelines[row]] = row);
        nameWidth = IntStream.of(lifelines)
                .mapToDouble(lifeline -> Captions.NAME.width(names.get(lifeline)))
                .max()
                .orElse(0);
        levels = new Levels(trace, to);
        survey(from, to);

        shown = isShown.stream().toArray();
        readings = clock.isVariable() ? new Readings(extract, clock.name(), isShown) : null;
        boolean hasWideClocks = vectors != null || readings != null;
        positions = options.timeAxis()
                ? Positions.byTime(events, shown.length, from, to)
                : Positions.inColumns(
                        trace, isShown, to, event -> hasWideClocks ? Captions.CLOCK.width(clock(event)) + 4 : 0);
        phases = new Phases(trace, to);
        arrows = new Arrows(events, isAdmitted, isShown, to);
    }

    private void survey(int from, int to) {
        for (int event = 0; event < to; event++) {
            EventKind kind = events.kind(event);
            if (kind != EventKind.SPAWN || events.step(event) > 0) {
                kinds.add(kind);
            }
            if (kind == EventKind.SEND || kind == EventKind.NOTE) {
                Map<String, Integer> known = kind == EventKind.SEND ? types : notes;
                known.putIfAbsent(events.name(event), known.size());
            }
            boolean placed = Captions.isGlobal(kind)
                    || rows[events.lifeline(event)] >= 0
                            && (!Captions.isMessage(kind) || rows[events.peer(event)] >= 0);
            if (placed && options.admits(events, event)) {
                isAdmitted.set(event);
                cuts.consider(events, event);
                isShown.set(event, event >= from);
            }
        }
    }

    /** What is drawn. */
    public Trace trace() {
        return trace;
    }

    /** How it is drawn. */
    public DiagramOptions options() {
        return options;
    }

    /** What stands under the events. It is never {@link Clock#OWN}. */
    public Clock clock() {
        return clock;
    }

    Cuts cuts() {
        return cuts;
    }

    /** The trace's causal order. */
    Causality causality() {
        return causality;
    }

    /** The trace's message types, hidden or not, in order of appearance. */
    public List<String> messageTypes() {
        return List.copyOf(types.keySet());
    }

    /** The names of the trace's named events, hidden or not, in order of appearance. */
    public List<String> noteNames() {
        return List.copyOf(notes.keySet());
    }

    /** Whether the trace has an event of that kind, filtered out or not. The spawns of {@code init} do not count. */
    public boolean has(EventKind kind) {
        return kinds.contains(kind);
    }

    /** Whether the filters let the event through. */
    public boolean shows(int event) {
        return event >= 0 && isShown.get(event);
    }

    /** The next event shown, in the direction 1 or -1, or {@link Event#NONE}. */
    public int next(int event, int direction) {
        return direction > 0 ? isShown.nextSetBit(event + 1) : isShown.previousSetBit(Math.max(0, event) - 1);
    }

    /** The event shown nearest to this one on the next row that has any, in the direction 1 or -1, or else this one. */
    public int across(int event, int direction) {
        int row = rows[events.lifeline(event)];
        int at = Search.first(shown.length, index -> shown[index] >= event);
        // Only the neighbourhood is searched, so that a key press stays quick in a huge trace.
        return IntStream.range(Math.max(0, at - 5000), Math.min(shown.length, at + 5000))
                .mapToObj(index -> shown[index])
                .filter(other ->
                        rows[events.lifeline(other)] >= 0 && (rows[events.lifeline(other)] - row) * direction > 0)
                .min(Comparator.<Integer>comparingInt(other -> Math.abs(rows[events.lifeline(other)] - row))
                        .thenComparingInt(other -> Math.abs(other - event)))
                .orElse(event);
    }

    /** The events shown whose description contains the text, in whatever case. Takes a pass over them. */
    public BitSet find(String text) {
        String wanted = text.strip().toLowerCase(Locale.ROOT);
        BitSet found = new BitSet();
        for (int i = 0; !wanted.isEmpty() && i < shown.length; i++) {
            String words = trace.describe(shown[i]) + "\n" + Captions.of(trace, shown[i]);
            found.set(shown[i], words.toLowerCase(Locale.ROOT).contains(wanted));
        }
        return found;
    }

    /** The event in a few lines, with both its clocks. Takes a pass over its past. */
    public String explain(int event) {
        StringBuilder text = new StringBuilder(Texts.shorten(trace.describe(event), 300));
        text.append("\nEvent ").append(event).append(", step ").append(events.step(event));
        if (trace.origin().isTimed()) {
            text.append(", ")
                    .append(RunCharts.timeUnit(trace.origin()))
                    .append(' ')
                    .append(events.time(event));
        }
        if (events.line(event) > 0) {
            text.append(", ").append(trace.origin().placeOf(events.line(event)));
        }
        if (events.kind(event).isCausal()) {
            int[] vector = causality.vector(event);
            text.append("\nLamport clock ").append(causality.lamport(event));
            text.append("\nVector clock ").append(Texts.shorten(vector(lifeline -> vector[lifeline]), 120));
        }
        return text.toString();
    }

    /** What stands under the event. */
    String clock(int event) {
        VectorClocks known = vectors;
        if (clock.equals(Clock.NONE) || !events.kind(event).isCausal()) {
            return "";
        }
        if (readings instanceof Readings values) {
            return values.at(event);
        }
        if (known == null) {
            return Integer.toString(causality.lamport(event));
        }
        return event < known.size() ? vector(lifeline -> known.get(event, lifeline)) : "";
    }

    private String vector(IntUnaryOperator counter) {
        return IntStream.range(firstLifelineActs ? 0 : 1, rows.length)
                .mapToObj(lifeline -> Integer.toString(counter.applyAsInt(lifeline)))
                .collect(Collectors.joining(",", "[", "]"));
    }

    String clockLegend() {
        return readings instanceof Readings values
                ? values.legend()
                : vectors != null ? "vector clock" : "Lamport clock";
    }

    MessageLabels labels() {
        return labels;
    }

    /** Whether a strip above the rows is needed, for what concerns everybody. */
    boolean hasBanners() {
        return hasBanners;
    }

    /** The names that a legend lists: those not hidden, up to a limit. */
    List<String> listed(Collection<String> names) {
        return names.stream()
                .filter(name -> !options.hiddenTypes().contains(name))
                .limit(MAX_LEGEND_NAMES)
                .toList();
    }

    int typeIndex(String name) {
        return types.getOrDefault(name, 0);
    }

    int noteIndex(String name) {
        return notes.getOrDefault(name, 0);
    }

    int rowCount() {
        return lifelines.length;
    }

    /** The lifeline's row, or -1. */
    int row(int lifeline) {
        return rows[lifeline];
    }

    int lifelineAt(int row) {
        return lifelines[row];
    }

    int shownCount() {
        return shown.length;
    }

    int shown(int index) {
        return shown[index];
    }

    /** The index after the last event that is laid out. */
    int end() {
        return positions.end();
    }

    double nameWidth() {
        return nameWidth;
    }

    Levels levels() {
        return levels;
    }

    Positions positions() {
        return positions;
    }

    Phases phases() {
        return phases;
    }

    Arrows arrows() {
        return arrows;
    }
}
