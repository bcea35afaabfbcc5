package org.synclab.charts.diagram;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.synclab.charts.Theme;
import org.synclab.charts.internal.AwtPen;
import org.synclab.charts.internal.Legend;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Raster;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;

/** One window on a diagram: where everything is in it, how it can move, and its picture. */
public final class Frame {
    static final double RULER = 22;

    private static final double HEADROOM = 12;
    private static final double MIN_ROW = 40;
    private static final double MAX_ROW = 132;
    private static final double MAX_ZOOM = 64;
    private static final double STRETCH = 2.2;

    private final Diagram diagram;
    private final Emphasis emphasis;
    private final List<Offer> offers;
    private final Theme theme;
    private final Legend legend;
    private final Margin margin;
    private final double names;
    private final double rowsTop;
    private final double bottom;
    private final double rowHeight;
    private final Viewport viewport;

    /** A rendered frame, with what can be clicked in it. */
    public record Rendering(BufferedImage image, List<Hit> hits) {}

    /** Frames a diagram. A viewport that lies beyond it is moved back. */
    public Frame(Diagram diagram, Viewport wanted, Emphasis emphasis, List<Offer> offers, Theme theme) {
        this.diagram = diagram;
        this.emphasis = emphasis;
        this.offers = offers;
        this.theme = theme;
        legend = Symbols.legend(diagram, emphasis, theme);
        margin = new Margin(diagram, offers);
        names = Math.min(Math.clamp(diagram.nameWidth() + 22, 72, 220), wanted.width() / 3.0);

        rowsTop = RULER + (diagram.hasBanners() ? 20 : 0);
        bottom = wanted.height() - legend.height(wanted.width());
        rowHeight = Math.clamp((bottom - rowsTop - HEADROOM) / Math.max(1, diagram.rowCount()), MIN_ROW, MAX_ROW);
        viewport = wanted.at(
                Math.clamp(wanted.left(), 0, Math.max(0, contentWidth(wanted.zoom()) - wanted.width())),
                Math.clamp(wanted.top(), 0, Math.max(0, rowsEnd(diagram.rowCount()) - bottom)));
    }

    /** What is in view. */
    public Viewport viewport() {
        return viewport;
    }

    /** The width at which nothing would need scrolling. */
    public double contentWidth() {
        return contentWidth(viewport.zoom());
    }

    /** The height at which nothing would need scrolling. */
    public double contentHeight() {
        return rowsEnd(diagram.rowCount()) + viewport.height() - bottom;
    }

    private double rowsEnd(int rows) {
        return rowsTop + HEADROOM + rows * rowHeight;
    }

    private double contentWidth(double zoom) {
        return names + diagram.positions().length() * zoom + margin.width();
    }

    /** The viewport that shows the whole run. */
    public Viewport fitted() {
        return new Viewport(0, viewport.top(), viewport.width(), viewport.height(), Math.min(STRETCH, fittingZoom()));
    }

    /** The viewport at about 100%: a short run is stretched to fill it, and one that nearly fits is squeezed in. */
    public Viewport comfortable() {
        double zoom = fittingZoom() < 0.8 ? 1 : Math.min(STRETCH, fittingZoom());
        return new Viewport(viewport.left(), viewport.top(), viewport.width(), viewport.height(), zoom);
    }

    private double fittingZoom() {
        return Math.max(40, viewport.width() - names - margin.width())
                / diagram.positions().length();
    }

    /** The viewport zoomed by a factor, in which what is at x stays there. */
    public Viewport zoomed(double factor, double x) {
        double zoom = Math.clamp(viewport.zoom() * factor, Math.min(0.5, fittingZoom()), MAX_ZOOM);
        double inside = Math.max(0, x - names);
        double left = (viewport.left() + inside) * zoom / viewport.zoom() - inside;
        return new Viewport(left, viewport.top(), viewport.width(), viewport.height(), zoom);
    }

    /** The viewport, moved if need be so that the event is in view. */
    public Viewport revealing(int event) {
        double x = x(event);
        boolean across = x < names + 20 || x > viewport.width() - 40;
        double left = across ? viewport.left() + x - (names + viewport.width()) / 2 : viewport.left();
        int row = diagram.row(diagram.trace().events().lifeline(event));
        double top = row < 0
                ? viewport.top()
                : Math.min(row * rowHeight, Math.max(viewport.top(), rowsEnd(row + 1) - bottom));
        return viewport.at(left, top);
    }

    /** The viewport at the end of the run. However many steps are on offer there, the last events stay in view. */
    public Viewport atEnd() {
        return viewport.at(
                viewport.left() + endX() - Math.max(right() - margin.width(), names + (right() - names) / 3),
                viewport.top());
    }

    /** The viewport that begins with the event. */
    public Viewport beginningAt(int event) {
        return viewport.at(viewport.left() + x(event) - names - 12, viewport.top());
    }

    /** The first event that is in view or beyond it. */
    public int firstEvent() {
        return Search.first(diagram.end(), event -> x(event) >= names);
    }

    /** Paints it, with {@code density} pixels of the image to each of the viewport's. */
    public Rendering render(double density) {
        List<Hit> hits = new ArrayList<>();
        BufferedImage image = Raster.paint(
                viewport.width(), viewport.height(), density, graphics -> hits.addAll(draw(new AwtPen(graphics))));
        return new Rendering(image, hits);
    }

    List<Hit> draw(Pen pen) {
        return new Painter(this, pen).paint();
    }

    Diagram diagram() {
        return diagram;
    }

    Emphasis emphasis() {
        return emphasis;
    }

    List<Offer> offers() {
        return offers;
    }

    Theme theme() {
        return theme;
    }

    Legend legend() {
        return legend;
    }

    Margin margin() {
        return margin;
    }

    /** Where the names end and the events begin. */
    double left() {
        return names;
    }

    double right() {
        return viewport.width();
    }

    double top() {
        return rowsTop;
    }

    double bottom() {
        return bottom;
    }

    double rowHeight() {
        return rowHeight;
    }

    /** An event's x, or for any index beyond the last event, where the run ends. */
    double x(int event) {
        return names + diagram.positions().of(event) * viewport.zoom() - viewport.left();
    }

    double endX() {
        return x(Integer.MAX_VALUE);
    }

    /** An x that may be far outside, brought to just outside. */
    double near(double x) {
        return Math.clamp(x, names - 12, Math.max(names, right()) + 12);
    }

    /** A lifeline lies below the middle of its row, since more stands above it than under it. */
    double rowY(int row) {
        return rowsEnd(row + 1) - Math.max(19, rowHeight / 2 - 4) - viewport.top();
    }

    double lifelineY(int lifeline) {
        return rowY(diagram.row(lifeline));
    }

    /** An event's y. What befalls a message on its way is drawn short of the lifeline. */
    double y(int event) {
        Events events = diagram.trace().events();
        EventKind kind = events.kind(event);
        if (Captions.isGlobal(kind)) {
            return RULER + 10;
        }
        double y = lifelineY(events.lifeline(event));
        return kind.isCausal() ? y : y + Math.signum(lifelineY(events.peer(event)) - y) * rowHeight * 0.36;
    }

    /** The rows that are in view. */
    IntStream rows() {
        int first = (int) (Math.max(0, viewport.top() - HEADROOM) / rowHeight);
        int last = (int) Math.ceil((viewport.top() + bottom - rowsTop) / rowHeight);
        return IntStream.range(first, Math.min(diagram.rowCount(), last));
    }
}
