package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.synclab.model.Formal;
import org.synclab.model.Named;
import org.synclab.model.Scenario;
import org.synclab.model.TimelineEntry;

class TextTest {
    @Test
    void printedTextReadsBackAsTheSameModel() {
        for (String text : List.of(Samples.LINDA, Samples.ALGORITHM, Samples.PROTOCOL)) {
            assertThat(Samples.problems(text)).isEmpty();
            Scenario again = Samples.parse(Samples.printed(text)).model();
            assertThat(EcoreUtil.equals(Samples.parse(text).model(), again)).isTrue();
        }
    }

    @Test
    void whiteSpaceAndSlideSpellingsChangeNothing() {
        String clean = Samples.printed(Samples.LINDA);
        assertThat(Samples.printed(
                        "\uFEFF" + Samples.LINDA.replace("\n", "\r\n").replace("  ", "\t\u00A0")))
                .isEqualTo(clean);
        assertThat(Samples.printed(Samples.LINDA.replace("\n", " /* \n */ "))).isEqualTo(clean);
        assertThat(Samples.printed("init { x = True; print “a”, x ≠ False, 1 ≤ 2, 2 ≥ 1 // c\n }"))
                .isEqualTo(Samples.printed("init { x := true print \"a\", x != false, 1 <= 2, 2 >= 1 }"));
    }

    @Test
    void onlyReservedWordsAreRefusedAsNames() {
        for (String name :
                List.of("count", "run", "space", "at", "check", "min", "use", "with", "int", "tête_2''", "变量")) {
            assertThat(Samples.problems(
                            "init { } process " + name + "(" + name + ") { " + name + " := " + name + " + 1 }"))
                    .isEmpty();
        }
        for (String word : Vocabulary.RESERVED) {
            assertThat(Samples.problems("param " + word + " = 1"))
                    .containsExactly("1:7: error: '" + word + "' is a reserved word; choose another name");
        }
    }

    @Test
    void timelineEntriesNeedNoLineBreaks() {
        String text =
                "param at = 1 algorithm \"x\" at 6 heal at at + 1 crash at after \"e\" at 3 heal at (5) heal run { }";
        assertThat(Samples.parse(text).orThrow().all(TimelineEntry.class))
                .map(Syntax::print)
                .containsExactly("at 6 heal", "at at + 1 crash at after \"e\"", "at 3 heal", "at (5) heal");
    }

    @Test
    void positionsCountCharactersAndEveryKindOfLineBreak() {
        Diagnostic error = Samples.parse("// a\r\n// b\r\tparam s = \"😀\" + nope")
                .diagnostics()
                .getFirst();
        assertThat(error.span().text()).isEqualTo("nope");
        assertThat(error.render()).isEqualTo("""
                t.scenario:3:18: error: unknown param 'nope'
                \tparam s = "😀" + nope
                \t                ^""");
    }

    @Test
    void everyObjectKnowsItsText() {
        Samples.parse(Samples.LINDA).model().eAllContents().forEachRemaining(object -> {
            assertThat(Positions.of(object).length()).isPositive();
            if (object instanceof Named named) {
                assertThat(Positions.ofName(object).text()).isEqualTo(named.getName());
            }
        });
    }

    @Test
    void eachBrokenDeclarationGetsOneErrorAndTheRestIsKept() {
        ScenarioFile file = Samples.parse("param A = \nparam B = 2\ninit {\n  x := % \n  run := 1\n}\nproc f() { }");
        assertThat(file.diagnostics()).map(Diagnostic::line).containsExactly(1, 4);
        assertThat(file.all(Named.class)).map(Named::getName).containsExactly("B", "f");
    }

    @Test
    void readsLoneFragments() {
        assertThat(Params.evaluate(Syntax.expression("sites - k"), Map.of("sites", 5L, "k", 2L)))
                .isEqualTo(3L);
        assertThat(Syntax.operation("in(\"job\", _)").getFields().getLast()).isInstanceOf(Formal.class);
        assertThatThrownBy(() -> Syntax.expression("1 2")).hasMessageContaining("expected nothing more, not '2'");
        assertThatThrownBy(() -> Syntax.operation("take(1)")).hasMessageContaining("expected out, in, read");
        assertThatThrownBy(() -> Syntax.expression("")).hasMessageContaining("expected a value");
    }
}
