package org.synclab.servers;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.synclab.servers.Measurement.Replies;

/** What is plotted against the number of clients. */
public enum Metric {
    /** See {@link Replies#meanMs}. */
    MEAN("Mean latency", "ms", Replies::meanMs),
    /** See {@link Replies#p99Ms}. */
    P99("99th-percentile latency", "ms", Replies::p99Ms),
    /** See {@link Replies#perSecond}. */
    THROUGHPUT("Throughput", "replies per second", Replies::perSecond);

    private final String title;
    private final String unit;
    private final ToDoubleFunction<Replies> value;

    Metric(String title, String unit, ToDoubleFunction<Replies> value) {
        this.title = title;
        this.unit = unit;
        this.value = value;
    }

    /** A chart's heading. */
    public String title() {
        return title;
    }

    /** The label of a chart's vertical axis. */
    public String unit() {
        return unit;
    }

    /**
     * A curve for each server, in the order measured. Measurements without a right reply have no point.
     *
     * @param point makes a point from the number of clients and the value
     * @param curve makes a curve from the server's name and its points
     */
    public <P, C> List<C> curves(
            List<Measurement> measurements,
            BiFunction<Integer, Double, P> point,
            BiFunction<String, List<P>, C> curve) {
        Map<String, List<P>> curves = new LinkedHashMap<>();
        for (Measurement each : measurements) {
            if (each.replies().right() > 0) {
                curves.computeIfAbsent(each.model(), model -> new ArrayList<>())
                        .add(point.apply(each.clients(), value.applyAsDouble(each.replies())));
            }
        }
        return curves.entrySet().stream()
                .map(server -> curve.apply(server.getKey(), server.getValue()))
                .toList();
    }
}
