package org.synclab.charts.internal;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.trace.Scene;

/**
 * What a structure picture shows.
 *
 * @param nodes the sites or processes
 * @param edges how they stand to each other; those that loop or lead to no node are dropped
 * @param network what lies between the sites; what has an end at no node is dropped
 * @param notes lines for the foot of the picture
 */
public record Graph(List<Node> nodes, List<Edge> edges, Network network, List<String> notes) {
    /** A ring leaves room for arrows. Without any, a large one would only shrink its cards. */
    private static final int LARGEST_EMPTY_RING = 8;

    /** Drops the edges that cannot be drawn. */
    public Graph {
        Set<String> names = nodes.stream().map(Node::name).collect(Collectors.toSet());
        edges = edges.stream()
                .filter(edge -> names.contains(edge.to()) && !edge.from().equals(edge.to()))
                .distinct()
                .toList();
        // Among trees, the links of a complete network would run through the cards.
        boolean hasTrees = edges.stream().anyMatch(edge -> edge.shape() == Scene.Shape.PARENT);
        network = hasTrees && !network.isSparse() ? Network.NONE : network.among(names);
    }

    /** The links of that many sites, the messages on them, and those of them that are cut. */
    public record Network(int sites, Scene.Wiring wiring, List<Scene.Transit> messages, List<Scene.Link> cuts) {
        /** What lies between processes. */
        public static final Network NONE = new Network(0, Scene.Wiring.COMPLETE, List.of(), List.of());

        /** In a larger complete network, the links would hide each other's messages. */
        private static final int MOST_CROSSING = 5;

        boolean showsMessages() {
            return isSparse() || sites > 1 && sites <= MOST_CROSSING;
        }

        boolean isSparse() {
            return wiring.form() != Scene.Form.COMPLETE;
        }

        Network among(Set<String> names) {
            Predicate<Scene.Link> drawn = link -> names.contains(link.from()) && names.contains(link.to());
            return new Network(
                    sites,
                    new Scene.Wiring(
                            wiring.form(), wiring.links().stream().filter(drawn).toList()),
                    messages.stream()
                            .filter(message -> drawn.test(message.link()))
                            .toList(),
                    cuts.stream().filter(drawn).toList());
        }
    }

    /** A card with a name, a status, and a few lines that put the status into words too. */
    public record Node(String name, Scene.Status status, boolean hasToken, List<String> lines) {}

    /** An arrow between two nodes, by their names, with what the legend calls it. */
    public record Edge(String from, String to, Scene.Shape shape, String meaning) {}

    /** Each node's place as a share of the width and height: as the topology suggests, or else the parents. */
    Map<String, Point2D> places() {
        Map<String, String> parents = parents();
        List<String> names = nodes.stream().map(Node::name).toList();
        Map<String, Point2D> places;
        if (network.isSparse()) {
            places = Layout.of(names, network.wiring(), network.sites());
        } else if (edges.isEmpty() && names.size() > LARGEST_EMPTY_RING) {
            places = Layout.grid(names, (int) Math.ceil(Math.sqrt(names.size() / 2.0)));
        } else {
            places = parents.isEmpty() ? Layout.ring(names) : Layout.forest(names, parents);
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
}
