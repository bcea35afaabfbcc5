package org.synclab.charts.diagram;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.charts.Theme;
import org.synclab.charts.Verdict;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Sketch;
import org.synclab.charts.internal.Texts;
import org.synclab.charts.internal.Type;
import org.synclab.trace.Trace;

/** A diagram as a picture for export: all of it or, beyond the limits, a part with a note that says which. */
public final class Excerpt implements Sketch {
    private static final int MAX_SVG_EVENTS = 2000;
    private static final int MAX_PNG_EVENTS = 400;
    private static final int MAX_LIFELINES = 40;

    private static final int MIN_WIDTH = 860;
    private static final int LINE = 19;
    private static final int MAX_DETAILS = 8;

    private final Diagram diagram;
    private final String omission;
    private final boolean hasCaption;
    private final int width;
    private final int frameHeight;

    private Excerpt(Diagram diagram, String omission, boolean hasCaption) {
        this.diagram = diagram;
        this.omission = omission;
        this.hasCaption = hasCaption;
        width = (int) Math.ceil(
                Math.max(MIN_WIDTH, frame(Integer.MAX_VALUE, 0, Theme.LIGHT).contentWidth()));
        Frame tight = frame(width, 0, Theme.LIGHT);
        double row = diagram.rowCount() <= 6 ? 88 : 68;
        frameHeight = (int) Math.ceil(tight.contentHeight() + diagram.rowCount() * (row - tight.rowHeight()));
    }

    /** As much as suits a file with that ending: the end of a run that went wrong, or the start of any other. */
    public static Excerpt of(Trace trace, String ending) {
        return of(trace, ending, DiagramOptions.DEFAULT, trace.ending().isFailure() ? Integer.MAX_VALUE : 0);
    }

    /** The same from about the event {@code first} on. */
    public static Excerpt of(Trace trace, String ending, DiagramOptions options, int first) {
        int maxEvents = ending.equals(".png") ? MAX_PNG_EVENTS : MAX_SVG_EVENTS;
        int size = trace.events().size();
        int from = Math.clamp(first, 0, Math.max(0, size - maxEvents));
        int to = Math.min(size, from + maxEvents);
        List<String> notes = new ArrayList<>();
        if (to - from < size) {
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
        return new Excerpt(new Diagram(trace, limited, from, to), omission, true);
    }

    /** What is left out, if anything. */
    public Optional<String> omission() {
        return Optional.of(omission).filter(text -> !text.isEmpty());
    }

    /** The same without the title and the verdict, for a page that has them. */
    public Excerpt withoutCaption() {
        return new Excerpt(diagram, omission, false);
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
            Verdict verdict = Verdict.of(diagram.trace());
            lines.add(new Line(
                    title() + " · " + Verdict.circumstances(diagram.trace().origin()), Captions.NAME.in(theme.text())));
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
        Function<Viewport, Frame> framing = viewport -> new Frame(diagram, viewport, Emphasis.NONE, List.of(), theme);
        Frame plain = framing.apply(new Viewport(0, 0, frameWidth, height, 1));
        return frameWidth == MIN_WIDTH ? framing.apply(plain.comfortable()) : plain;
    }
}
