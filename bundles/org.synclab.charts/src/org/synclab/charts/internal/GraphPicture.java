package org.synclab.charts.internal;

import java.awt.geom.Point2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.synclab.charts.Theme;
import org.synclab.trace.Scene;

/** Draws a {@link Graph} as cards and arrows. Its own size is the least at which no cards touch. */
public final class GraphPicture implements Sketch {
    private static final Type NAME = new Type(12, true, 0);
    private static final Type SMALL = new Type(10.5, false, 0);
    private static final double LINE = 13;
    private static final double MARGIN = 10;
    private static final double MAX_CARD = 190;
    private static final int MAX_LINES = 5;

    private final Graph graph;
    private final LinkPainter links;
    private final Map<String, Point2D> places;
    private final double cardWidth;
    private final double cardHeight;
    private final double spanX;
    private final double spanY;

    /** Lays it out. */
    public GraphPicture(Graph graph) {
        this.graph = graph;
        places = graph.places();
        links = new LinkPainter(graph.network());
        double widest = 40;
        int most = 0;
        for (Graph.Node node : graph.nodes()) {
            widest = Math.max(widest, NAME.width(node.name()));
            widest = Math.max(
                    widest, lines(node).stream().mapToDouble(SMALL::width).max().orElse(0));
            most = Math.max(most, lines(node).size());
        }
        cardWidth = Math.min(MAX_CARD, widest + 14);
        cardHeight = 22 + most * LINE;
        double x = cardWidth * 2;
        double y = cardHeight + 24;
        while (touch(x, y)) {
            boolean widen = x < 2.2 * y && !touch(1e9, y) || touch(x, 1e9);
            x *= widen ? 1.04 : 1;
            y *= widen ? 1 : 1.04;
        }
        spanX = x;
        spanY = y;
    }

    /** Links need room for their messages. */
    private boolean touch(double width, double height) {
        boolean linked = graph.network().showsMessages();
        double across = cardWidth + (linked ? LinkPainter.MAX_LABEL + 8 : 30);
        double down = cardHeight + (linked ? 52 : 24);
        return places.values().stream()
                .anyMatch(one -> places.values().stream()
                        .anyMatch(other -> one != other
                                && Math.abs(one.getX() - other.getX()) * width < across
                                && Math.abs(one.getY() - other.getY()) * height < down));
    }

    private static List<String> lines(Graph.Node node) {
        return node.lines().stream().limit(MAX_LINES).toList();
    }

    @Override
    public String title() {
        return "Structure";
    }

    @Override
    public int width() {
        return (int) Math.max(320, spanX + cardWidth + 2 * sideMargin());
    }

    /** A message on an outer link sticks out. */
    private double sideMargin() {
        return MARGIN + (graph.network().showsMessages() ? Math.max(0, LinkPainter.MAX_LABEL - cardWidth / 2) : 0);
    }

    @Override
    public int height() {
        return (int) (spanY
                + cardHeight
                + 2 * MARGIN
                + graph.notes().size() * LINE
                + legend(Theme.LIGHT).height(width()));
    }

    @Override
    public void draw(Pen pen, int width, int height, Theme theme) {
        pen.box(0, 0, width, height, theme.background());
        Legend legend = legend(theme);
        double bottom = height - legend.height(width) - graph.notes().size() * LINE;
        double across = Math.min(width - cardWidth - 2 * sideMargin(), Math.max(spanX * 1.5, 420));
        double down = Math.min(bottom - cardHeight - 2 * MARGIN, Math.max(spanY * 1.5, 280));
        Function<String, Rectangle2D> card = name -> {
            Point2D place = places.getOrDefault(name, new Point2D.Double());
            return Shapes.around(
                    width / 2.0 + (place.getX() - 0.5) * across,
                    bottom / 2 + (place.getY() - 0.5) * down,
                    cardWidth,
                    cardHeight);
        };
        links.drawLinks(pen, card, theme);
        graph.edges().forEach(edge -> edge(pen, edge, card.apply(edge.from()), card.apply(edge.to()), theme));
        graph.nodes().forEach(node -> card(pen, node, card.apply(node.name()), theme));
        links.drawMessages(pen, card, theme);
        for (int i = 0; i < graph.notes().size(); i++) {
            pen.text(
                    SMALL.fit(graph.notes().get(i), width - 2 * MARGIN),
                    MARGIN,
                    bottom + i * LINE + 3,
                    Pen.Anchor.START,
                    SMALL.in(theme.text()));
        }
        legend.draw(pen, width, height, theme);
    }

    private void card(Pen pen, Graph.Node node, Rectangle2D area, Theme theme) {
        int color = switch (node.status()) {
            case RUNNING -> theme.muted();
            case WAITING -> theme.waiting();
            case INSIDE -> theme.inside();
            case CRASHED -> theme.danger();
        };
        Ink ink = new Ink(
                color,
                node.status() == Scene.Status.INSIDE ? 2.5 : 1.2,
                node.status() == Scene.Status.CRASHED ? Dash.DOTTED : Dash.SOLID);
        pen.outlined(
                Shapes.rounded(area, 7), theme.tint(color, node.status() == Scene.Status.RUNNING ? 0.05 : 0.15), ink);
        List<String> lines = lines(node);
        double y = area.getCenterY() - lines.size() * LINE / 2;
        pen.text(NAME.fit(node.name(), cardWidth - 8), area.getCenterX(), y, Pen.Anchor.MIDDLE, NAME.in(theme.text()));
        for (String line : lines) {
            y += LINE;
            pen.text(
                    SMALL.fit(line, cardWidth - 8),
                    area.getCenterX(),
                    y + 1,
                    Pen.Anchor.MIDDLE,
                    SMALL.in(theme.text()));
        }
        if (node.hasToken()) {
            token(pen, area.getMaxX(), area.getMinY() + 1, theme);
        }
    }

    private static void token(Pen pen, double x, double y, Theme theme) {
        pen.outlined(Shapes.circle(x, y, 8), theme.accent(), new Ink(theme.background(), 1));
        pen.text("T", x, y, Pen.Anchor.MIDDLE, new Type(11, true, theme.background()));
    }

    /** Edges between the same two cards bend apart, and a queue's links always bend, to clear the cards between. */
    private void edge(Pen pen, Graph.Edge edge, Rectangle2D from, Rectangle2D to, Theme theme) {
        List<Graph.Edge> parallel = graph.edges().stream()
                .filter(other -> Set.of(other.from(), other.to()).equals(Set.of(edge.from(), edge.to())))
                .toList();
        double side = edge.from().compareTo(edge.to()) < 0 ? 1 : -1;
        double dx = to.getCenterX() - from.getCenterX();
        double dy = to.getCenterY() - from.getCenterY();
        double length = Math.hypot(dx, dy);
        double bend = side * (parallel.indexOf(edge) - (parallel.size() - 1) / 2.0) * 26;
        if (graph.network().isSparse() && parallel.size() % 2 == 1) {
            // The link itself is straight.
            bend += 18;
        } else if (edge.shape() == Scene.Shape.NEXT && parallel.size() == 1 && length > 2 * cardWidth) {
            bend = -Math.signum(dx) * (cardHeight + 16);
        }
        Point2D control = new Point2D.Double(
                from.getCenterX() + dx / 2 - dy / length * bend, from.getCenterY() + dy / 2 + dx / length * bend);
        Point2D start = border(from, control);
        Point2D end = border(to, control);
        Ink ink = ink(edge.shape(), theme);
        pen.draw(
                new QuadCurve2D.Double(
                        start.getX(), start.getY(), control.getX(), control.getY(), end.getX(), end.getY()),
                ink);
        if (edge.shape() == Scene.Shape.PERMISSIONS) {
            double share = 7 / start.distance(control);
            pen.fill(
                    Shapes.circle(
                            start.getX() + (control.getX() - start.getX()) * share,
                            start.getY() + (control.getY() - start.getY()) * share,
                            5),
                    ink.color());
        } else {
            pen.arrowHead(
                    end.getX(), end.getY(), end.getX() - control.getX(), end.getY() - control.getY(), 10, ink.color());
        }
    }

    /** Where the line from a card's centre towards a point leaves the card. */
    static Point2D border(Rectangle2D card, Point2D towards) {
        double dx = towards.getX() - card.getCenterX();
        double dy = towards.getY() - card.getCenterY();
        double share = Math.min((card.getWidth() / 2 + 2) / Math.abs(dx), (card.getHeight() / 2 + 2) / Math.abs(dy));
        return new Point2D.Double(card.getCenterX() + dx * share, card.getCenterY() + dy * share);
    }

    private Ink ink(Scene.Shape shape, Theme theme) {
        return switch (shape) {
            case WAITS_FOR ->
                new Ink(theme.danger(), graph.edges().size() > 2 * graph.nodes().size() ? 1.1 : 2.2);
            case NEXT -> new Ink(theme.series(1), 1.8, Dash.DASHED);
            case LOCK -> new Ink(theme.series(0), 1.4, Dash.DASH_DOT);
            case PERMISSIONS -> new Ink(theme.series(0), 1.2, Dash.DOTTED);
            default -> new Ink(theme.muted(), 1.2);
        };
    }

    private Legend legend(Theme theme) {
        Legend legend = new Legend();
        links.explain(legend, theme);
        Set<String> listed = new HashSet<>();
        for (Graph.Edge edge : graph.edges()) {
            Ink ink = ink(edge.shape(), theme);
            if (!listed.add(edge.meaning())) {
                continue;
            }
            if (edge.shape() == Scene.Shape.PERMISSIONS) {
                legend.add(edge.meaning(), (pen, x, y) -> {
                    pen.line(x - 8, y, x + 13, y, ink);
                    pen.fill(Shapes.circle(x - 8, y, 5), ink.color());
                });
            } else {
                legend.addArrow(edge.meaning(), ink);
            }
        }
        if (graph.nodes().stream().anyMatch(Graph.Node::hasToken)) {
            legend.add("token", (pen, x, y) -> token(pen, x + 4, y, theme));
        }
        return legend;
    }
}
