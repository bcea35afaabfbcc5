package org.synclab.charts.diagram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.synclab.charts.Moments;
import org.synclab.charts.Samples;
import org.synclab.charts.Theme;
import org.synclab.charts.internal.Ink;
import org.synclab.charts.internal.Pen;
import org.synclab.charts.internal.Type;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Trace;

class DiagramTest {
    private static final Viewport WINDOW = new Viewport(0, 0, 900, 500, 1);

    /** Counts what is drawn, and keeps the places of texts. */
    private static final class Recorder implements Pen {
        private final List<Rectangle2D> places = new ArrayList<>();
        private final List<String> texts = new ArrayList<>();
        private int shapes;

        @Override
        public void fill(Shape shape, int color) {
            shapes++;
        }

        @Override
        public void draw(Shape shape, Ink ink) {
            shapes++;
        }

        @Override
        public void text(String text, double x, double y, Anchor anchor, Type type) {
            double width = type.width(text);
            places.add(
                    new Rectangle2D.Double(x - width * anchor.ordinal() / 2, y - type.size() / 2, width, type.size()));
            texts.add(text);
        }
    }

    private static Frame frame(Diagram diagram, Viewport viewport) {
        return new Frame(diagram, viewport, Emphasis.NONE, List.of(), Theme.LIGHT);
    }

    private static Recorder record(Frame frame) {
        Recorder recorder = new Recorder();
        frame.draw(recorder);
        return recorder;
    }

    @Property(tries = 40, seed = "1")
    void labelsNeverOverlap(
            @ForAll long seed,
            @ForAll boolean timeAxis,
            @ForAll @IntRange(max = 2) int clock,
            @ForAll @IntRange(min = 2, max = 20) int tenths) {
        Diagram diagram = new Diagram(
                Samples.random(seed, 5, 300),
                DiagramOptions.DEFAULT
                        .withTimeAxis(timeAxis)
                        .withClock(
                                List.of(Clock.NONE, Clock.LAMPORT, Clock.VECTOR).get(clock)),
                Moments.UNKNOWN);
        Frame frame = frame(diagram, new Viewport(200, 0, 900, 500, tenths / 10.0));
        List<Rectangle2D> places = record(frame).places.stream()
                .filter(place -> place.getX() >= frame.left())
                .toList();
        assertThat(places).hasSizeGreaterThan(10);
        for (Rectangle2D place : places) {
            assertThat(places.stream().filter(place::intersects)).hasSize(1);
        }
    }

    @Property(tries = 40, seed = "1")
    void everyArrowThatTouchesAWindowIsFound(@ForAll long seed, @ForAll @IntRange(max = 180) int from) {
        Trace trace = Samples.random(seed, 4, 200);
        int to = from + 20;
        Set<Arrows.Arrow> expected = new HashSet<>();
        int[] copies = new int[200];
        for (Event event : trace.events()) {
            copies[event.index()] = event.kind() == EventKind.SEND ? 1 : 0;
            if (event.cause() != Event.NONE) {
                copies[event.cause()] += event.kind() == EventKind.DUPLICATE ? 1 : -1;
                if (event.cause() < to && event.index() >= from) {
                    expected.add(new Arrows.Arrow(event.cause(), event.index()));
                }
            }
        }
        IntStream.range(0, to)
                .filter(send -> copies[send] > 0)
                .forEach(send -> expected.add(new Arrows.Arrow(send, Event.NONE)));
        assertThat(new Diagram(trace, DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN)
                        .arrows()
                        .touching(IntStream.range(from, to).toArray(), to))
                .isEqualTo(expected);
    }

    @Test
    void whatIsDrawnIsBoundedByTheWindow() {
        Diagram large = new Diagram(
                Samples.random(1, 5, 100_000), DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN);
        assertThat(record(frame(large, WINDOW.at(1_000_000, 0))).shapes).isBetween(50, WINDOW.width());
        Recorder whole = record(frame(large, frame(large, WINDOW).fitted()));
        assertThat(whole.shapes).isLessThan(5 * WINDOW.width());
        assertThat(whole.texts).contains("100,000 events in view: zoom in to see each one");
    }

    @Test
    void revealedEventCanBeClicked() {
        Diagram diagram = new Diagram(
                Samples.random(3, 30, 3000), DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN);
        for (int event = 0; event < 3000; event += 271) {
            Frame frame = frame(diagram, frame(diagram, WINDOW).revealing(event));
            assertThat(Hit.at(frame.draw(new Recorder()), frame.x(event), frame.y(event))
                            .map(Hit::index))
                    .contains(event);
        }
    }

    @Test
    void zoomKeepsWhatIsUnderThePointer() {
        Diagram diagram = new Diagram(
                Samples.random(3, 3, 500), DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN);
        Frame before = frame(diagram, frame(diagram, WINDOW).revealing(250));
        assertThat(frame(diagram, before.zoomed(3, before.x(250))).x(250)).isCloseTo(before.x(250), within(0.01));
    }

    @Test
    void offersAreButtonsAtTheirLifelines() {
        Diagram diagram = new Diagram(
                Samples.exchange("Request"), DiagramOptions.DEFAULT.withClock(Clock.LAMPORT), Moments.UNKNOWN);
        Frame frame = new Frame(
                diagram, WINDOW, Emphasis.NONE, List.of(new Offer("site 2", "Ask"), new Offer("", "Heal")), Theme.DARK);
        List<Hit> offers =
                frame.draw(new Recorder()).stream().filter(Hit::isOffer).toList();
        assertThat(offers).extracting(Hit::index).containsExactly(0, 1);
        assertThat(offers.getFirst().area().getCenterY()).isCloseTo(frame.lifelineY(2), within(15.0));
    }

    @Test
    void filtersHideTypesAndTheMessagesOfHiddenLifelines() {
        Trace trace = Samples.exchange("Request");
        Diagram noReplies =
                new Diagram(trace, DiagramOptions.DEFAULT.hiding(Set.of(), Set.of("Reply"), Set.of()), Moments.UNKNOWN);
        Diagram alone = new Diagram(
                trace, DiagramOptions.DEFAULT.hiding(Set.of("site 2"), Set.of(), Set.of()), Moments.UNKNOWN);
        assertThat(IntStream.range(0, 7).filter(noReplies::shows)).containsExactly(0, 1, 2, 3, 6);
        assertThat(IntStream.range(0, 7).filter(alone::shows)).containsExactly(0, 6);
        assertThat(alone.next(0, 1)).isEqualTo(6);
        assertThat(record(frame(alone, WINDOW)).texts).contains("site 1").doesNotContain("site 2");
    }

    @Test
    void clocksSearchAndCausalityAgreeWithTheRun() {
        Diagram diagram = new Diagram(
                Samples.exchange("Request"), DiagramOptions.DEFAULT.withClock(Clock.VECTOR), Moments.UNKNOWN);
        assertThat(diagram.clock(5)).isEqualTo("[3,3]");
        assertThat(diagram.explain(5)).contains("Lamport clock 6", "Vector clock [3,3]");
        assertThat(diagram.find(" REPLY").stream()).containsExactly(4, 5);
        Emphasis emphasis = Emphasis.of(diagram, 3, true, new BitSet());
        assertThat(emphasis.lastOfPast(1)).isEqualTo(1);
        assertThat(emphasis.firstOfFuture(1)).isEqualTo(5);
    }

    @Test
    void theEventsOfACutAreJoined() {
        Function<String, Integer> shapes = name -> {
            Samples run = Samples.sites("Cut", 3);
            IntStream.of(2, 1, 3).forEach(site -> run.local(EventKind.NOTE, site, name, name));
            return record(frame(new Diagram(run.open(), DiagramOptions.DEFAULT, Moments.UNKNOWN), WINDOW)).shapes;
        };

        // A stroke through each lifeline, and a line to each but the first.
        assertThat(shapes.apply("cut") - shapes.apply("cat")).isEqualTo(5);
    }
}
