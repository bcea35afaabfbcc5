package org.synclab.ui.editor.internal.assist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.model.Block;
import org.synclab.model.Expectation;
import org.synclab.model.Init;
import org.synclab.model.Mode;
import org.synclab.model.Param;
import org.synclab.model.Section;

class EditsTest {
    private static ScenarioFile parse(String text) {
        return ScenarioFile.parse("t", text);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            run { seed  =  1 /* why */ } ~ 7 ~ run { seed  =  7 /* why */ }
            run { steps = 5 } // note ~ 7 ~ run { steps = 5  seed = 7 } // note
            run {⏎    steps = 5; // note⏎} ~ 7 ~ run {⏎    steps = 5; // note⏎    seed = 7⏎}
            run {} ~ 7 ~ run { seed = 7 }
            param N = 1 // n⏎expect run: true ~ 7 ~ param N = 1 // n⏎⏎run { seed = 7 }⏎expect run: true
            // only a comment ~ 7 ~ // only a comment⏎run { seed = 7 }⏎
            run { seed = 1  steps = 5 } ~ §§ ~ run { steps = 5 }
            run { steps = 5; seed = 1 } ~ §§ ~ run { steps = 5; }
            run {⏎  seed = 1⏎  steps = 5⏎} ~ §§ ~ run {⏎  steps = 5⏎}
            run {⏎  seed = 1 // kept⏎} ~ §§ ~ run {⏎  // kept⏎}
            """)
    void settingsChangeWithoutDisturbingTheRest(String before, String value, String after) {
        assertThat(Edits.set(parse(before.replace("⏎", "\n")), "run", "seed", value))
                .isEqualTo(after.replace("⏎", "\n"));
    }

    @Test
    void newLinesEndLikeTheOthers() {
        assertThat(Edits.add(parse("param A = 1\r\ninit { }\r\n"), "param B = 2"))
                .isEqualTo("param A = 1\r\nparam B = 2\r\ninit { }\r\n");
        assertThat(Edits.set(parse("algorithm \"a\""), "algorithm", "k", "2")).isEqualTo("algorithm \"a\" { k = 2 }");
    }

    @Test
    void renamingAParamRenamesItsUsesAndNothingElse() {
        ScenarioFile file =
                parse("param k = 1 // k\nalgorithm \"k\" { k = k } expect run with k = 2: exists i in 1..k: true");
        Param param = file.all(Param.class).getFirst();
        assertThat(Rewording.rename(file, param, "K"))
                .isEqualTo("param K = 1 // k\nalgorithm \"k\" { k = K } expect run with K = 2: exists i in 1..K: true");
        assertThatThrownBy(() -> Rewording.rename(file, param, "i")).hasMessageContaining("taken");
        assertThatThrownBy(() -> Rewording.rename(file, param, "a + b")).hasMessageContaining("one word");
    }

    @Test
    void aRewriteTouchesOnlyTheWordsThatChange() {
        Expectation original = parse("expect run /* a */\n  hint \"h\":  1 ≤ /* b */ 2")
                .all(Expectation.class)
                .getFirst();
        Expectation changed = EcoreUtil.copy(original);
        changed.setMode(Mode.CHECK);
        assertThat(Rewording.rewrite(original, changed))
                .isEqualTo("expect check /* a */\n  hint \"h\":  1 ≤ /* b */ 2");
        changed = EcoreUtil.copy(original);
        changed.setHint(null);
        assertThat(Rewording.rewrite(original, changed)).isEqualTo("expect run:  1 ≤ /* b */ 2");
    }

    @Test
    void aRewriteOfAHeadLeavesItsBlockAlone() {
        Section original = (Section) parse("init { section s { x = 1; /* c */ print x; } }")
                .all(Init.class)
                .getFirst()
                .getBody()
                .getStatements()
                .getFirst();
        Section changed = EcoreUtil.copy(original);
        changed.getArguments().add(Syntax.expression("1"));
        assertThat(Rewording.rewrite(original, changed)).isEqualTo("init { section s(1) { x = 1; /* c */ print x; } }");
    }

    @Test
    void theSmallestEditSplitsNoLineBreak() {
        Random random = new Random(1);
        List<String> pieces = List.of("a", "b", "\r\n", "😀", "😁");
        Supplier<String> text = () -> random.ints(random.nextInt(5), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());
        for (int i = 0; i < 2000; i++) {
            String before = text.get();
            String after = text.get();
            Edit edit = Edit.between(before, after);
            assertThat(edit.applyTo(before)).isEqualTo(after);
            assertThat(edit.text()).matches("(a|b|\r\n|😀|😁)*");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", textBlock = """
            init { }                                    ~ 0 ~ init {⏎  if a {⏎  }⏎}
            init { // why⏎}                             ~ 0 ~ init { // why⏎  if a {⏎  }⏎}
            init { f(); g() }                           ~ 1 ~ init { f(); if a { }; g() }
            init { return }                             ~ 0 ~ init { if a { }; return }
            init {⏎    f(); // one⏎    g()⏎}            ~ 1 ~ init {⏎    f(); // one⏎    if a {⏎    }⏎    g()⏎}
            init {⏎  loop /* { */ forever end loop⏎}    ~ 0 ~ init {⏎  loop /* { */ forever⏎    if a {⏎    }⏎  end loop⏎}
            """)
    void aStatementIsLaidOutLikeItsNeighbours(String before, int index, String after) {
        Block innermost = ScenarioFile.within(parse(before.replace("⏎", "\n")).model(), Block.class)
                .getLast();
        assertThat(Edits.insert(innermost, index, "if a {\n}")).isEqualTo(after.replace("⏎", "\n"));
    }
}
