package org.synclab.charts.internal;

import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import org.synclab.trace.Scene;

/** Ways to place nodes. Each gives a point for every name, at any scale. */
final class Layout {
    private static final int SHORTEST_ROW = 4;
    private static final int LARGEST_CIRCLE = 12;
    private static final int ROUNDS = 200;

    private Layout() {}

    /** As suits a network that is not complete. The names are those of its first sites. */
    static Map<String, Point2D> of(List<String> names, Scene.Wiring wiring, int sites) {
        return switch (wiring.form()) {
            case COMPLETE, RING -> names.size() <= LARGEST_CIRCLE ? ring(names) : folded(names);
            case LINE -> snake(names, Math.max(SHORTEST_ROW, (int) Math.ceil(Math.sqrt(names.size()))));
            case STAR -> star(names);
            case GRID -> grid(names, (int) Math.ceil(Math.sqrt(sites)));
            case TREE, GIVEN -> given(names, wiring.links());
        };
    }

    static Map<String, Point2D> ring(List<String> names) {
        Map<String, Point2D> places = new HashMap<>();
        int count = names.size();
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * (count % 2 == 0 && count > 2 ? i - 0.5 : i) / count
                    - (count == 2 ? Math.PI : Math.PI / 2);
            places.put(names.get(i), rounded(Math.cos(angle), Math.sin(angle)));
        }
        return places;
    }

    static Map<String, Point2D> grid(List<String> names, int columns) {
        Map<String, Point2D> places = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            places.put(names.get(i), new Point2D.Double(i % columns, Math.floorDiv(i, columns)));
        }
        return places;
    }

    /** Trees side by side, each with its root on top. The parents form no cycle. */
    static Map<String, Point2D> forest(List<String> names, Map<String, String> parents) {
        Map<String, Point2D> places = new HashMap<>();
        int column = 0;
        for (String name : names) {
            column = parents.containsKey(name) ? column : placeTree(name, column, 0, names, parents, places);
        }
        return places;
    }

    /** Returns the first column to the right of the tree. */
    private static int placeTree(
            String root,
            int column,
            int depth,
            List<String> names,
            Map<String, String> parents,
            Map<String, Point2D> places) {
        int next = column;
        for (String name : names) {
            next = root.equals(parents.get(name)) ? placeTree(name, next, depth + 1, names, parents, places) : next;
        }
        next = Math.max(next, column + 1);
        places.put(root, new Point2D.Double((column + next - 1) / 2.0, depth));
        return next;
    }

    /** A ring as a snake of an even number of rows, with a column on its left for the way back. */
    private static Map<String, Point2D> folded(List<String> names) {
        List<String> inner = names.subList(1, names.size() - 1);
        int columns = (int) Math.sqrt(inner.size());
        while (Math.ceilDiv(inner.size(), columns) % 2 == 1) {
            columns++;
        }
        Map<String, Point2D> places = snake(inner, columns);
        places.put(names.getFirst(), new Point2D.Double(-1, 0));
        places.put(names.getLast(), new Point2D.Double(-1, Math.ceilDiv(inner.size(), columns) - 1));
        return places;
    }

    private static Map<String, Point2D> snake(List<String> names, int columns) {
        Map<String, Point2D> places = grid(names, columns);
        places.values().stream()
                .filter(place -> (int) place.getY() % 2 == 1)
                .forEach(place -> place.setLocation(columns - 1 - place.getX(), place.getY()));
        return places;
    }

    private static Map<String, Point2D> star(List<String> names) {
        Map<String, Point2D> places = ring(names.subList(1, names.size()));
        places.put(names.getFirst(), new Point2D.Double());
        return places;
    }

    /** A forest hangs from its first sites. Any other graph is stretched out. */
    private static Map<String, Point2D> given(List<String> names, List<Scene.Link> links) {
        int count = names.size();
        boolean[][] linked = new boolean[count][count];
        for (Scene.Link link : links) {
            int from = names.indexOf(link.from());
            int to = names.indexOf(link.to());
            linked[from][to] = true;
            linked[to][from] = true;
        }
        int[][] hops =
                IntStream.range(0, count).mapToObj(from -> hops(from, linked)).toArray(int[][]::new);
        Map<String, String> parents = new HashMap<>();
        int pairs = 0;
        for (int node = 0; node < count; node++) {
            int[] fromNode = hops[node];
            int[] depths = hops[
                    IntStream.range(0, count)
                            .filter(root -> fromNode[root] >= 0)
                            .findFirst()
                            .orElseThrow()];
            for (int other = 0; other < count; other++) {
                pairs += linked[node][other] && other < node ? 1 : 0;
                if (linked[node][other] && depths[other] < depths[node]) {
                    parents.put(names.get(node), names.get(other));
                }
            }
        }
        return pairs == parents.size() ? forest(names, parents) : stretched(names, hops);
    }

    /** The fewest links to each node, or -1. */
    private static int[] hops(int from, boolean[][] linked) {
        int[] hops = new int[linked.length];
        Arrays.fill(hops, -1);
        hops[from] = 0;
        Queue<Integer> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            int node = open.remove();
            for (int other = 0; other < hops.length; other++) {
                if (linked[node][other] && hops[other] < 0) {
                    hops[other] = hops[node] + 1;
                    open.add(other);
                }
            }
        }
        return hops;
    }

    /** Stress majorization: from a ring, each node moves to where its distances best match its hops to the others. */
    private static Map<String, Point2D> stretched(List<String> names, int[][] hops) {
        Map<String, Point2D> places = ring(names);
        List<Point2D> points = names.stream()
                .map(name -> places.getOrDefault(name, new Point2D.Double()))
                .toList();
        // A symmetric start could never untangle.
        for (int i = 0; i < points.size(); i++) {
            points.get(i)
                    .setLocation(
                            points.get(i).getX() + 0.1 * Math.sin(i * i),
                            points.get(i).getY());
        }
        int apart = Arrays.stream(hops).flatMapToInt(Arrays::stream).max().orElse(0) / 2 + 1;
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < points.size(); i++) {
                relax(points.get(i), points, hops[i], apart);
            }
        }
        points.forEach(point -> point.setLocation(rounded(point.getX(), point.getY())));
        return places;
    }

    private static void relax(Point2D point, List<Point2D> all, int[] hops, int apart) {
        double x = 0;
        double y = 0;
        double weights = 0;
        for (int i = 0; i < all.size(); i++) {
            Point2D other = all.get(i);
            if (other != point) {
                double wanted = hops[i] < 0 ? apart : hops[i];
                double weight = 1 / (wanted * wanted);
                double stretch = wanted / Math.max(1e-6, point.distance(other));
                x += weight * (other.getX() + stretch * (point.getX() - other.getX()));
                y += weight * (other.getY() + stretch * (point.getY() - other.getY()));
                weights += weight;
            }
        }
        point.setLocation(x / weights, y / weights);
    }

    private static Point2D rounded(double x, double y) {
        return new Point2D.Double(Math.round(x * 1e4) / 1e4, Math.round(y * 1e4) / 1e4);
    }
}
