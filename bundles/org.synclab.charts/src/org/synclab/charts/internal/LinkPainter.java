package org.synclab.charts.internal;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.synclab.charts.Theme;
import org.synclab.trace.Scene;

/** Draws a network's links between the cards, and beside each the messages that travel on it. */
final class LinkPainter {
    static final double MAX_LABEL = 96;
    private static final double LABEL_HEIGHT = 15;
    private static final Type LABEL = new Type(10.5, false, 0);

    private final Graph.Network network;
    private final Set<Scene.Link> links;
    private final Set<Scene.Link> cuts;
    private final Map<Scene.Link, List<Scene.Transit>> loads;

    LinkPainter(Graph.Network network) {
        this.network = network;
        links = Set.copyOf(network.wiring().links());
        cuts = Set.copyOf(network.cuts());
        loads = network.messages().stream()
                .collect(Collectors.groupingBy(Scene.Transit::link, LinkedHashMap::new, Collectors.toList()));
        if (!network.showsMessages()) {
            loads.clear();
        }
    }

    /** A complete network shows only the links that are in use. */
    void drawLinks(Pen pen, Function<String, Rectangle2D> cards, Theme theme) {
        for (Scene.Link link : network.isSparse() ? network.wiring().links() : List.copyOf(loads.keySet())) {
            Rectangle2D from = cards.apply(link.from());
            Rectangle2D to = cards.apply(link.to());
            Point2D start = GraphPicture.border(from, centre(to));
            Point2D end = GraphPicture.border(to, centre(from));
            Scene.Link back = new Scene.Link(link.to(), link.from());
            if (!links.contains(back) || link.from().compareTo(link.to()) < 0) {
                Ink ink = cuts.contains(link) || cuts.contains(back) ? cut(theme) : plain(theme);
                pen.line(start.getX(), start.getY(), end.getX(), end.getY(), ink);
                if (network.isSparse() && !links.contains(back)) {
                    pen.arrowHead(
                            end.getX(),
                            end.getY(),
                            end.getX() - start.getX(),
                            end.getY() - start.getY(),
                            11,
                            ink.color());
                }
            }
        }
    }

    /** Messages keep to the right of their link, so that the two directions stay apart. */
    void drawMessages(Pen pen, Function<String, Rectangle2D> cards, Theme theme) {
        loads.forEach((link, messages) -> {
            Rectangle2D from = cards.apply(link.from());
            Rectangle2D to = cards.apply(link.to());
            Point2D start = GraphPicture.border(from, centre(to));
            Point2D end = GraphPicture.border(to, centre(from));
            double length = Math.max(1, start.distance(end));
            double dx = (end.getX() - start.getX()) / length;
            double dy = (end.getY() - start.getY()) / length;
            // The diagonals of a complete network meet in their middles.
            double along = length * (network.isSparse() || network.sites() <= 3 ? 0.5 : 0.3);
            double x = start.getX() + dx * along;
            double y = start.getY() + dy * along;
            pen.arrowHead(x + dx * 11, y + dy * 11, dx, dy, 10, theme.accent());
            String text = label(messages);
            double width = LABEL.width(text) + 8;
            double aside = Math.abs(dy) * width / 2 + Math.abs(dx) * LABEL_HEIGHT / 2 + 5;
            Rectangle2D area = Shapes.around(x - dy * aside, y + dx * aside, width, LABEL_HEIGHT);
            pen.outlined(Shapes.rounded(area, 4), theme.tint(theme.accent(), 0.12), new Ink(theme.accent(), 0.8));
            pen.text(text, area.getCenterX(), area.getCenterY(), Pen.Anchor.MIDDLE, LABEL.in(theme.text()));
        });
    }

    void explain(Legend legend, Theme theme) {
        if (!links.isEmpty()) {
            legend.add("link", (pen, x, y) -> pen.line(x - 13, y, x + 13, y, plain(theme)));
        }
        if (cuts.stream().anyMatch(links::contains)) {
            legend.add("cut", (pen, x, y) -> pen.line(x - 13, y, x + 13, y, cut(theme)));
        }
        if (!loads.isEmpty()) {
            legend.add("message in flight", (pen, x, y) -> pen.arrowHead(x + 8, y, 1, 0, 10, theme.accent()));
        }
    }

    private static String label(List<Scene.Transit> messages) {
        String more = messages.size() == 1 ? "" : " +" + (messages.size() - 1);
        double room = MAX_LABEL - 8 - LABEL.width(more);
        Scene.Transit first = messages.getFirst();
        return LABEL.fit(LABEL.width(first.text()) <= room ? first.text() : first.type(), room) + more;
    }

    private static Ink plain(Theme theme) {
        return new Ink(theme.tint(theme.muted(), 0.45), 2.5);
    }

    private static Ink cut(Theme theme) {
        return new Ink(theme.danger(), 1.5, Dash.DOTTED);
    }

    private static Point2D centre(Rectangle2D card) {
        return new Point2D.Double(card.getCenterX(), card.getCenterY());
    }
}
