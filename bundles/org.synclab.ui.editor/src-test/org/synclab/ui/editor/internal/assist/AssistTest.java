package org.synclab.ui.editor.internal.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;

class AssistTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    private static Analysis analyse(String text) {
        return Analysis.of(
                LAB, new SourceText("t", text), (from, path) -> new SourceText(path, "// Adds one.\nproc put(x) { }"));
    }

    private static List<Proposal> proposals(String marked) {
        String text = marked.replace("⏎", "\n");
        return Completions.at(analyse(text.replace("|", "")), text.replace("|", ""), text.indexOf('|'));
    }

    private static Lookup lookup(String marked) {
        return new Lookup(analyse(marked.replace("|", "")), marked.indexOf('|'));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            pro| ~ process,proc
            param N = 1⏎net| ~ network
            network { delay = 1 d| } ~ duplicate
            space { wake = "| ~ "any","fifo","race"
            init { sp| } ~ spawn
            process eater(i) { }⏎init { spawn | } ~ eater(i)
            param rounds = 1⏎process p(rank) { right := 1 out(r| ~ rank,right,rounds,random(a, b),readp(field, …)
            init { in(x: i| ~ int
            use "b"⏎init { pu| } ~ put(x)
            init { section eat { } }⏎invariant a: inside(| ~ eat,critical
            init { }⏎expect run: | ~ *operations
            init { }⏎expect check: st| ~ starvation,starves(process)
            init { }⏎expect run: st| ~ §§
            init { } // pro| ~ §§
            init { print "pr| ~ §§
            """)
    void proposesWhatFitsThePlace(String text, String labels) {
        List<String> proposed = proposals(text).stream().map(Proposal::label).toList();
        if (labels.startsWith("*")) {
            assertThat(proposed).contains(labels.substring(1));
        } else {
            assertThat(String.join(",", proposed)).isEqualTo(labels);
        }
    }

    @Test
    void aTemplateFollowsTheIndentationAndPlacesTheCursor() {
        Proposal loop = proposals("init {⏎  loo|⏎}").getFirst();
        assertThat(loop.edit().applyTo("init {\n  loo\n}")).isEqualTo("init {\n  loop forever\n    \n  end loop\n}");
        assertThat(loop.edit().text().substring(0, loop.caret())).isEqualTo("loop forever\n    ");
    }

    @Test
    void findsDefinitions() {
        assertThat(lookup("param N = 1\ninit { out(|N) }").definition().map(Span::toString))
                .contains("t:1:7");
        assertThat(lookup("init { in(x)\nx := 1 in(|x=) }").definition().map(Span::toString))
                .contains("t:1:11");
        assertThat(lookup("init { section s { } } invariant i: inside(s|) == 0")
                        .definition()
                        .map(Span::column))
                .contains(16);
        assertThat(lookup("use \"b\" init { p|ut(1) }").definition().map(Span::toString))
                .contains("b:2:6");
        assertThat(lookup("init { print |1 }").definition()).isEmpty();
    }

    @Test
    void explainsWords() {
        assertThat(lookup("use \"b\" init { p|ut(1) }").help()).contains("proc put(x)\nAdds one.");
        assertThat(lookup("param N = 2 * 3 init { out(|N) }").help().orElseThrow())
                .endsWith("the int 6.");
        assertThat(lookup("run { se|ed = 2 }").help().orElseThrow()).startsWith("seed (default: 1)");
        assertThat(lookup("init { i|np(1) }").help().orElseThrow()).contains("never waits");
        Stream.concat(Vocabulary.DECLARATIONS.stream(), Vocabulary.STATEMENTS.stream())
                .forEach(word -> assertThat(Glossary.explain(word)).as(word).isPresent());
    }
}
