package org.synclab.charts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.synclab.charts.internal.Texts;
import org.synclab.trace.About;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Origin;
import org.synclab.trace.Statistics;
import org.synclab.trace.Trace;

/** The charts of a run. */
public final class RunCharts {
    private static final int MAX_CATEGORIES = 24;
    private static final int MAX_SERIES = 7;
    private static final int SAMPLES = 200;

    private final Trace trace;
    private final Events events;
    private final Statistics statistics;

    private RunCharts(Trace trace) {
        this.trace = trace;
        events = trace.events();
        statistics = new Statistics(trace);
    }

    /** Those charts that have something to show. It takes a few passes over the events. */
    public static List<Picture> of(Trace trace) {
        return new RunCharts(trace).all();
    }

    /** The charts that both runs have, with one's bars or curves beside the other's. */
    public static List<Picture> compare(String firstName, Trace first, String secondName, Trace second) {
        List<Picture> charts = new ArrayList<>();
        List<Picture> others = of(second);
        for (Picture chart : of(first)) {
            for (Picture other : others) {
                if (chart.title().equals(other.title())) {
                    charts.add(Comparison.of(firstName, chart, secondName, other));
                }
            }
        }
        return charts;
    }

    private List<Picture> all() {
        List<Picture> charts = new ArrayList<>();
        Map<String, Long> types = statistics.messagesByType();
        long entries = trace.ending().figures().getOrDefault("entries", 0L);
        if (!types.isEmpty()) {
            charts.add(bars("Messages by type", "", "messages", byType(1)));
            charts.add(bySite());
        }
        namedEvents().ifPresent(charts::add);
        if (!types.isEmpty()) {
            if (entries > 0) {
                List<BarChart.Bar> bars = new ArrayList<>(List.of(new BarChart.Bar(
                        "all",
                        "",
                        types.values().stream().mapToLong(count -> count).sum() / (double) entries)));
                bars.addAll(byType(entries));
                charts.add(bars("Messages per entry", "", "messages", bars));
            }
            charts.add(overTime(
                    "Messages over time",
                    "messages sent so far",
                    event -> events.kind(event) == EventKind.SEND ? 1 : 0));
        }
        if (trace.origin().medium().holdsTuples() && !events.isEmpty()) {
            charts.add(operations());
            charts.add(overTime("Tuples over time", "tuples in the space", event -> switch (events.kind(event)) {
                case OUT -> 1;
                case IN -> -1;
                default -> 0;
            }));
        }
        if (!statistics.waits().isEmpty()) {
            charts.add(waits());
        }
        return charts;
    }

    private List<BarChart.Bar> byType(double divisor) {
        return statistics.messagesByType().entrySet().stream()
                .map(type -> new BarChart.Bar(type.getKey(), "", type.getValue() / divisor))
                .toList();
    }

    private Picture bySite() {
        return byLifeline(
                "Messages by site",
                "messages",
                site -> statistics.sent(site) + statistics.received(site),
                site -> List.of(
                        bar(site, "sent", statistics.sent(site)), bar(site, "received", statistics.received(site))));
    }

    private Picture operations() {
        long[] puts = new long[trace.lifelines().size()];
        long[] gets = new long[puts.length];
        for (int event = 0; event < events.size(); event++) {
            switch (events.kind(event)) {
                case OUT -> puts[events.lifeline(event)]++;
                case IN, READ -> gets[events.lifeline(event)]++;
                default -> {}
            }
        }
        return byLifeline(
                "Operations by process",
                "tuples",
                process -> puts[process] + gets[process],
                process -> List.of(bar(process, "put", puts[process]), bar(process, "taken or read", gets[process])));
    }

    private Picture waits() {
        Map<Integer, LongSummaryStatistics> waits = statistics.waits().stream()
                .collect(Collectors.groupingBy(
                        Statistics.Wait::lifeline, Collectors.summarizingLong(Statistics.Wait::duration)));
        LongSummaryStatistics none = new LongSummaryStatistics(1, 0, 0, 0);
        return byLifeline(
                "Waiting times",
                timeUnit(trace.origin()),
                who -> waits.getOrDefault(who, none).getMax(),
                who -> waits.containsKey(who)
                        ? List.of(
                                bar(who, "mean", waits.getOrDefault(who, none).getAverage()),
                                bar(
                                        who,
                                        "longest",
                                        waits.getOrDefault(who, none).getMax()))
                        : List.of());
    }

    private Picture byLifeline(
            String title, String unit, IntToLongFunction weight, IntFunction<List<BarChart.Bar>> bars) {
        int first = Math.max(1, trace.spaces().size());
        int count = trace.lifelines().size() - first;
        List<BarChart.Bar> shown = IntStream.range(first, first + count)
                .boxed()
                .sorted(Comparator.comparingLong(lifeline -> -weight.applyAsLong(lifeline)))
                .limit(MAX_CATEGORIES)
                .sorted()
                .flatMap(lifeline -> bars.apply(lifeline).stream())
                .toList();
        String note = count > MAX_CATEGORIES ? "the highest " + MAX_CATEGORIES + " of " + Texts.number(count) : "";
        return new BarChart(title, note, unit, shown);
    }

    private BarChart.Bar bar(int lifeline, String series, double value) {
        return new BarChart.Bar(trace.lifelines().get(lifeline), series, value);
    }

    /** Named events that have a subject, such as "client 1 call 2", counted by it. */
    private Optional<Picture> namedEvents() {
        Map<String, Map<String, Integer>> counts = new LinkedHashMap<>();
        Set<String> names = new LinkedHashSet<>();
        String noun = "";
        for (int event = 0; event < events.size(); event++) {
            if (events.value(event) instanceof About about
                    && (names.size() < MAX_SERIES || names.contains(events.name(event)))) {
                noun = noun.isEmpty() ? about.noun() : noun;
                names.add(events.name(event));
                counts.computeIfAbsent(about.subject(), subject -> new HashMap<>())
                        .merge(events.name(event), 1, Integer::sum);
            }
        }
        List<BarChart.Bar> bars = new ArrayList<>();
        counts.forEach((subject, byName) ->
                names.forEach(name -> bars.add(new BarChart.Bar(subject, name, byName.getOrDefault(name, 0)))));
        String what = names.size() == 1 ? "“" + names.iterator().next() + "”" : "Events";
        return counts.isEmpty() ? Optional.empty() : Optional.of(bars(what + " per " + noun, "", "times", bars));
    }

    private static Picture bars(String title, String xLabel, String yLabel, List<BarChart.Bar> bars) {
        List<String> all = bars.stream().map(BarChart.Bar::category).distinct().toList();
        if (all.size() <= MAX_CATEGORIES) {
            return new BarChart(title, xLabel, yLabel, bars);
        }
        Set<String> first = Set.copyOf(all.subList(0, MAX_CATEGORIES));
        return new BarChart(
                title,
                "the first " + MAX_CATEGORIES + " of " + Texts.number(all.size()),
                yLabel,
                bars.stream().filter(bar -> first.contains(bar.category())).toList());
    }

    /** A running total, as a staircase where the run is short enough to show each change. */
    private Picture overTime(String title, String yLabel, IntUnaryOperator change) {
        List<LineChart.Point> points = new ArrayList<>();
        int stride = Math.max(1, events.size() / SAMPLES);
        long total = 0;
        for (int event = 0; event < events.size(); event++) {
            long before = total;
            total += change.applyAsInt(event);
            if (event % stride == 0 || event == events.size() - 1) {
                if (stride == 1) {
                    points.add(new LineChart.Point(events.time(event), before));
                }
                points.add(new LineChart.Point(events.time(event), total));
            }
        }
        return new LineChart(title, timeUnit(trace.origin()), yLabel, List.of(LineChart.Series.measured("", points)));
    }

    /** What a trace's times count. */
    public static String timeUnit(Origin origin) {
        return !origin.isTimed() ? "step" : origin.mode().equals("sim") ? "time" : "time (ms)";
    }
}
