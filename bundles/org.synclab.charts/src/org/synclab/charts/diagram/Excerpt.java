package org.synclab.charts.diagram;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.charts.Extract;
import org.synclab.charts.Theme;
import org.synclab.charts.Verdict;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Sketch;
import org.synclab.charts.internal.SvgPen;
import org.synclab.charts.internal.Texts;
import org.synclab.charts.internal.Type;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;

/** A diagram as a picture for export: all of it or, beyond the limits, a part with a note that says which. */
public final class Excerpt implements Sketch {
    /** How many events SVG shows. */
    public static final int MAX_SVG_EVENTS = 2000;

    /** How many lifelines an export shows. */
    public static final int MAX_LIFELINES = 40;

    private static final int MAX_OTHER_EVENTS = 400;

    private static final int MIN_WIDTH = 860;
    private static final int MAX_STRETCHED_EVENTS = 100;
    private static final int LINE = 19;
    private static final int MAX_DETAILS = 8;

    private final Extract extract;
    private final Diagram diagram;
    private final double zoom;
    private final String omission;
    private final boolean hasCaption;
    private final int width;
    private final int frameHeight;

    private Excerpt(Extract extract, Diagram diagram, double zoom, String omission, boolean hasCaption) {
        this.extract = extract;
        this.zoom = zoom;
        this.diagram = diagram;
        this.omission = omission;
        this.hasCaption = hasCaption;
        width = (int) Math.max(
                MIN_WIDTH, Math.ceil(frame(Integer.MAX_VALUE, 0, Theme.LIGHT).contentWidth() - 1e-6));
        Frame tight = frame(width, 0, Theme.LIGHT);
        double row = diagram.rowCount() <= 6 ? 88 : 68;
        frameHeight = (int) Math.ceil(tight.contentHeight() + diagram.rowCount() * (row - tight.rowHeight()));
    }

    /** As much as suits a file with that ending: the end of a run that went wrong, or the start of any other. */
    public static Excerpt of(Extract extract, String ending) {
        return of(extract, ending, extract.prefersEnd() ? Integer.MAX_VALUE : 0);
    }

    /** The same from about the event {@code first} on. */
    public static Excerpt of(Extract extract, String ending, int first) {
        Trace trace = extract.trace();
        DiagramOptions options = extract.options();
        int maxEvents = ending.equals(".png") || ending.equals(".tex") ? MAX_OTHER_EVENTS : MAX_SVG_EVENTS;
        int size = trace.events().size();
        int from = Math.clamp(first, extract.from(), Math.max(extract.from(), extract.to() - maxEvents));
        int to = Math.min(extract.to(), from + maxEvents);
        List<String> notes = new ArrayList<>();
        if (to - from < extract.to() - extract.from()) {
            notes.add("events " + Texts.number(from) + " to " + Texts.number(to - 1) + " of " + Texts.number(size));
        }
        Set<String> hidden = new HashSet<>(options.hiddenLifelines());
        List<String> candidates = trace.lifelines().stream()
                .skip(1)
                .filter(name -> !hidden.contains(name))
                .toList();
        if (candidates.size() > MAX_LIFELINES) {
            // Those that act last come first if the run went wrong, since they are the ones concerned.
            Stream<String> acting = IntStream.range(from, to)
                    .map(event -> trace.ending().isFailure() ? from + to - 1 - event : event)
                    .map(trace.events()::lifeline)
                    .filter(lifeline -> lifeline > 0)
                    .mapToObj(trace.lifelines()::get)
                    .filter(name -> !options.hiddenLifelines().contains(name));
            Set<String> kept = Stream.concat(acting, candidates.stream())
                    .distinct()
                    .limit(MAX_LIFELINES)
                    .collect(Collectors.toSet());
            candidates.stream().filter(name -> !kept.contains(name)).forEach(hidden::add);
            notes.add(MAX_LIFELINES + " of " + Texts.number(candidates.size())
                    + " lifelines, with the messages among them");
        }
        DiagramOptions limited = options.hiding(hidden, options.hiddenTypes(), options.hiddenKinds());
        String omission = notes.isEmpty() ? "" : "The diagram shows only " + String.join(", and ", notes) + ".";
        Extract shown = from < to
                ? extract.with(limited)
                        .steps(trace.events().step(from), trace.events().step(to - 1))
                : extract.with(limited);
        Diagram diagram = new Diagram(shown, from, to);
        // A part is stretched as the rest of the run would be, so that the pictures of a slide that builds up fit on
        // each other.
        int horizon = Math.min(size, from + MAX_STRETCHED_EVENTS);
        Diagram rest = to >= horizon
                ? diagram
                : new Diagram(shown.steps(shown.firstStep(), trace.events().step(horizon - 1)), from, horizon);
        double stretch = new Frame(rest, new Viewport(0, 0, MIN_WIDTH, 0, 1), Emphasis.NONE, List.of(), Theme.LIGHT)
                .comfortable()
                .zoom();
        return new Excerpt(extract, diagram, Math.max(1, stretch), omission, !ending.equals(".tex"));
    }

    /** What is left out, if anything. */
    public Optional<String> omission() {
        return Optional.of(omission).filter(text -> !text.isEmpty());
    }

    /** The same without the title and the verdict, for a page that has them. */
    public Excerpt withoutCaption() {
        return new Excerpt(extract, diagram, zoom, omission, false);
    }

    /** The column of names by itself, as an {@code svg} element. */
    public String names() {
        Frame frame = frame(width, frameHeight, Theme.LIGHT);
        SvgPen pen = new SvgPen("Lifelines", (int) frame.left(), (int) frame.bottom());
        new Backdrop(frame, pen).drawNames();
        return pen.finish();
    }

    /** Where a step is drawn: a strip as wide as its events, on the row of the first. */
    public Rectangle2D placeOf(int step) {
        Frame frame = frame(width, frameHeight, Theme.LIGHT);
        Trace trace = diagram.trace();
        int first = diagram.next(trace.eventsBefore(step) - 1, 1);
        double y = first == Event.NONE ? 0 : frame.y(first);
        double left = edge(frame, trace.eventsBefore(step));
        return new Rectangle2D.Double(left, y, edge(frame, trace.eventsBefore(step + 1)) - left, 0);
    }

    /** Halfway between an event and the one before it. */
    private double edge(Frame frame, int event) {
        int before = diagram.next(event, -1);
        int after = diagram.next(event - 1, 1);
        return before == Event.NONE
                ? frame.left()
                : (frame.x(before) + (after == Event.NONE ? frame.endX() : frame.x(after))) / 2;
    }

    @Override
    public String title() {
        return diagram.trace().origin().name();
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return frameHeight + footHeight();
    }

    @Override
    public void draw(Pen pen, int areaWidth, int areaHeight, Theme theme) {
        frame(areaWidth, areaHeight - footHeight(), theme).draw(pen);
        double y = areaHeight - footHeight();
        pen.box(0, y, areaWidth, footHeight(), theme.background());
        for (Line line : caption(theme)) {
            y += LINE;
            pen.text(line.type().fit(line.text(), areaWidth - 20), 10, y - 6, Pen.Anchor.START, line.type());
        }
    }

    private record Line(String text, Type type) {}

    private int footHeight() {
        int lines = caption(Theme.LIGHT).size();
        return lines == 0 ? 0 : lines * LINE + 10;
    }

    private List<Line> caption(Theme theme) {
        List<Line> lines = new ArrayList<>();
        Type plain = new Type(12, false, theme.text());
        if (hasCaption) {

            lines.add(new Line(
                    title() + " · " + Verdict.circumstances(diagram.trace().origin())
                            + (extract.hasAllSteps() ? "" : " · " + extract.range()),
                    Captions.NAME.in(theme.text())));
        }
        if (hasCaption && extract.reachesEnd()) {
            Verdict verdict = Verdict.of(diagram.trace());
            lines.add(new Line(
                    verdict.headline() + ". " + verdict.meaning(),
                    verdict.isFailure() ? plain.in(theme.danger()) : plain));
            verdict.details().stream().limit(MAX_DETAILS).forEach(detail -> lines.add(new Line(detail, plain)));
            if (verdict.details().size() > MAX_DETAILS) {
                lines.add(new Line("… and " + Texts.number(verdict.details().size() - MAX_DETAILS) + " more", plain));
            }
        }
        omission().ifPresent(text -> lines.add(new Line(text, plain.in(theme.muted()))));
        return lines;
    }

    private Frame frame(int frameWidth, int height, Theme theme) {
        return new Frame(diagram, new Viewport(0, 0, frameWidth, height, zoom), Emphasis.NONE, List.of(), theme);
    }
}
