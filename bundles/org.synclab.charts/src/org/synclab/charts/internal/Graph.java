package org.synclab.charts.internal;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.trace.Scene;

/**
 * What a structure picture shows.
 *
 * @param nodes the sites or processes
 * @param edges how they stand to each other; those that loop or lead to no node are dropped
 * @param notes lines for the foot of the picture
 */
public record Graph(List<Node> nodes, List<Edge> edges, List<String> notes) {
    /** A ring leaves room for arrows. Without any, a large one would only shrink its cards. */
    private static final int LARGEST_EMPTY_RING = 8;

    /** Drops the edges that cannot be drawn. */
    public Graph {
        Set<String> names = nodes.stream().map(Node::name).collect(Collectors.toSet());
        edges = edges.stream()
                .filter(edge -> names.contains(edge.to()) && !edge.from().equals(edge.to()))
                .distinct()
                .toList();
    }

    /** A card with a name, a status, and a few lines that put the status into words too. */
    public record Node(String name, Scene.Status status, boolean hasToken, List<String> lines) {}

    /** An arrow between two nodes, by their names, with what the legend calls it. */
    public record Edge(String from, String to, Scene.Shape shape, String meaning) {}

    /** Each node's place as a share of the width and height: a forest if there are parents, else a ring or a grid. */
    Map<String, Point2D> places() {
        Map<String, String> parents = parents();
        Map<String, Point2D> places = new HashMap<>();
        int count = nodes.size();
        if (edges.isEmpty() && count > LARGEST_EMPTY_RING) {
            int columns = (int) Math.ceil(Math.sqrt(count / 2.0));
            for (int i = 0; i < count; i++) {
                places.put(nodes.get(i).name(), new Point2D.Double(i % columns, Math.floorDiv(i, columns)));
            }
        } else if (parents.isEmpty()) {
            for (int i = 0; i < count; i++) {
                double angle = 2 * Math.PI * (count % 2 == 0 && count > 2 ? i - 0.5 : i) / count
                        - (count == 2 ? Math.PI : Math.PI / 2);
                places.put(nodes.get(i).name(), new Point2D.Double(round(Math.cos(angle)), round(Math.sin(angle))));
            }
        } else {
            int column = 0;
            for (Node node : nodes) {
                column = parents.containsKey(node.name()) ? column : placeTree(node.name(), column, 0, parents, places);
            }
        }
        Rectangle2D bounds = new Rectangle2D.Double();
        places.values().stream().findAny().ifPresent(any -> bounds.setRect(any.getX(), any.getY(), 0, 0));
        places.values().forEach(bounds::add);
        places.values()
                .forEach(place -> place.setLocation(
                        bounds.getWidth() == 0 ? 0.5 : (place.getX() - bounds.getX()) / bounds.getWidth(),
                        bounds.getHeight() == 0 ? 0.5 : (place.getY() - bounds.getY()) / bounds.getHeight()));
        return places;
    }

    private static double round(double value) {
        return Math.round(value * 1e4) / 1e4;
    }

    /** Two sites may point at each other while a token travels, so an edge that would close a cycle makes no parent. */
    private Map<String, String> parents() {
        Map<String, String> parents = new HashMap<>();
        for (Edge edge : edges) {
            if (edge.shape() == Scene.Shape.PARENT
                    && Stream.iterate(edge.to(), Objects::nonNull, parents::get).noneMatch(edge.from()::equals)) {
                parents.putIfAbsent(edge.from(), edge.to());
            }
        }
        return parents;
    }

    /** Returns the first column to the right of the tree. */
    private int placeTree(
            String root, int column, int depth, Map<String, String> parents, Map<String, Point2D> places) {
        int next = column;
        for (Node node : nodes) {
            next = root.equals(parents.get(node.name()))
                    ? placeTree(node.name(), next, depth + 1, parents, places)
                    : next;
        }
        next = Math.max(next, column + 1);
        places.put(root, new Point2D.Double((column + next - 1) / 2.0, depth));
        return next;
    }
}
