package org.synclab.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.trace.EventKind;
import org.synclab.trace.Fielded;
import org.synclab.trace.Scene;
import org.synclab.trace.WrittenFields;

class StructuresTest {
    @Test
    void spaceFollowsTheEvents() {
        assertThat(SpaceState.after(Samples.deadlock(), 2).tuples()).containsExactly(Map.entry("(\"fork\", 2)", 1));
        SpaceState end = SpaceState.after(Samples.deadlock(), 5);
        assertThat(end.tuples()).isEmpty();
        assertThat(end.processes().getFirst().waitsIn().text()).isEqualTo("in(\"fork\", 2)");
        assertThat(end.processes().getFirst().taken()).map(Object::toString).containsExactly("(\"fork\", 1)");
    }

    @Test
    void tupleThatIsPutBackIsNoLongerHeld() {
        Samples run = Samples.processes("one", "other");
        run.take(1, run.local(EventKind.OUT, 0, "out", "(\"lock\")"));
        int last = run.local(EventKind.OUT, 2, "out", "(\"lock\")");
        assertThat(SpaceState.after(run.open(), last).processes())
                .hasSize(2)
                .allMatch(process -> process.taken().isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            in("fork", 2)        | ("fork", 2)          | true
            in("fork", 2)        | ("fork", 1)          | false
            in("a, b", _)        | ("a, b", (1, [2]))   | true
            read("a\\")", _)     | ("a\\")", 1)         | true
            in("a", _)           | ("a", 1, 2)          | false
            in(_: int)           | (-3)                 | true
            in(_: int)           | (3.0)                | false
            in(true)             | (false)              | false
            in(_)@jobs           | (1)@jobs             | true
            in(_)@jobs           | (1)                  | false
            in(_)                | ("a@b")              | true
            in(_: space)         | (trash)              | true
            in(jobs)             | (trash)              | false
            """)
    void templatesAreMatchedByText(String operation, String tuple, boolean fits) {
        assertThat(((Fielded.Operation) WrittenFields.read(EventKind.WAIT, operation))
                        .template()
                        .admits(new WrittenFields(tuple)))
                .isEqualTo(fits);
    }

    @Test
    void deadlockShowsWhoTookWhatTheOtherNeeds() throws Exception {
        assertThat(ExportsTest.texts(
                        Structures.of(SpaceState.after(Samples.deadlock(), 5)).svg()))
                .containsSequence("left", "took (\"fork\", 1)", "needs (\"fork\", 2)")
                .contains("needs a tuple taken by");
    }

    @Test
    void messagesAreOnlyListedWhereTheyWouldCrossATree() throws Exception {
        Scene.Actor root = new Scene.Actor("a", Scene.Status.RUNNING, "", 0, Map.of(), List.of());
        Function<Scene.Shape, String> picture = shape -> Structures.of(new Scene(
                        List.of(
                                root,
                                new Scene.Actor(
                                        "b",
                                        Scene.Status.RUNNING,
                                        "",
                                        0,
                                        Map.of(),
                                        List.of(new Scene.Drawing(shape, "last", List.of("a"))))),
                        Map.of(),
                        List.of(new Scene.Transit("b", "a", "Ask", "Ask(1)")),
                        List.of()))
                .svg();

        assertThat(ExportsTest.texts(picture.apply(Scene.Shape.NEXT))).contains("Ask(1)");
        assertThat(ExportsTest.texts(picture.apply(Scene.Shape.PARENT)))
                .contains("On its way: Ask b→a")
                .doesNotContain("Ask(1)");
    }

    @Test
    void sitesThatPointAtEachOtherAreStillDrawn() throws Exception {
        List<Scene.Actor> actors = IntStream.rangeClosed(1, 50)
                .mapToObj(site -> new Scene.Actor(
                        "site " + site,
                        site == 50 ? Scene.Status.INSIDE : Scene.Status.RUNNING,
                        "",
                        0,
                        Map.of(),
                        List.of(new Scene.Drawing(
                                Scene.Shape.PARENT, "last", List.of("site " + (site == 1 ? 2 : site / 2))))))
                .toList();
        String svg =
                Structures.of(new Scene(actors, Map.of(), List.of(), List.of())).svg();
        assertThat(ExportsTest.texts(svg))
                .contains(
                        "site 1",
                        "site 2",
                        "site 50",
                        "inside",
                        "last",
                        "Only 32 of 50 are shown, the busy ones first.");
    }
}
