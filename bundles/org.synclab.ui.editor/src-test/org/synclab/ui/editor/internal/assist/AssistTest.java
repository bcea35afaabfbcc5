package org.synclab.ui.editor.internal.assist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.model.Named;
import org.synclab.model.Send;
import org.synclab.model.SiteVariable;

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
            pro| ~ process,proc,protocol
            param N = 1⏎net| ~ network
            network { delay = 1 d| } ~ duplicate
            space { wake = "| ~ "any","fifo","race"
            init { sp| } ~ spawn
            space jobs⏎init { jo| } ~ jobs
            space jobs⏎init { jobs.in| } ~ in,inp,inAll
            space jobs⏎init { }⏎invariant a: jobs.| ~ count(field, …)
            process eater(i) { }⏎init { spawn | } ~ eater(i)
            param rounds = 1⏎process p(rank) { right := 1 out(r| ~ rank,right,rounds,random(a, b),readp(field, …),readAll(field, …)
            init { in(x: i| ~ int
            use "b"⏎init { pu| } ~ put(x)
            init { section eat { } }⏎invariant a: inside(| ~ eat,critical
            init { }⏎expect run: | ~ *operations
            init { }⏎expect check: star| ~ starvation,starves(process)
            init { }⏎expect run: star| ~ §§
            init { } // pro| ~ §§
            init { print "pr| ~ §§
            init { s := {1}⏎for job in s { out({jo| ~ job
            param rounds = 1⏎invariant a: x == {1, rou| ~ rounds
            protocol p | ~ solves
            protocol p solves "n| ~ "network"
            protocol p { about { de| ~ description
            protocol p { on sta| ~ start
            protocol p { var x := canc| ~ §§
            protocol p { var x := [] as "que| ~ "queue"
            protocol p { var x := {}⏎w| ~ when,waiting
            protocol p { role a { on go { }⏎du| ~ durable
            protocol p { on start { send Ping to 1 }⏎on Pi| ~ Ping
            protocol p { on Ping(a) | ~ from,if
            protocol p { on start { send | }⏎on Ask(a, b) { } on Reply { } } ~ Ask(a, b),Reply
            protocol p { on Ping { send Ping(1) | ~ to
            protocol p { on Ping { send Ping to nei| ~ neighbours
            protocol p { on Ping(depth) from d0 { if x == {} { y := d| } }⏎var deferred := {} option degree = 1 } ~ deferred,degree,depth,d0
            protocol p { on A(depth) { } when de| ~ §§
            protocol p { on start { sle| ~ §§
            protocol p { var clock := 0 }⏎proc f() { clo| ~ clock
            protocol mine { }⏎algorithm "mi| ~ "mine"
            protocol p { var clock := 0 }⏎algorithm "p" { }⏎invariant a: site(1).| ~ clock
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
        Stream.of(Vocabulary.DECLARATIONS, Vocabulary.MEMBERS, Vocabulary.STATEMENTS)
                .flatMap(List::stream)
                .forEach(word -> assertThat(Glossary.explain(word)).as(word).isPresent());
    }

    private static final String PROTOCOL = """
        protocol p { option k = 1
          // The time.
          var clock := 0
          on cast { tick()  send Ping(k) to others }
          on Ping(t) from j if t > 0 { print [i for i in 1..t], j }
          on Ping(_) { }
        }
        proc tick() { clock := clock + 1 }
        algorithm "p" { k = 2 }
        at 1 cast 2
        invariant a: site(1).clock >= inflight("Ping")
        """;

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            send P|ing ~ 5:6 ~ on Ping(t) from j if t > 0⏎on Ping(_)
            Ping(|k) ~ 1:21 ~ option k = 1
            := c|lock ~ 3:7 ~ var clock := 0⏎The time.
            if |t ~ 5:11 ~ t⏎A field of this Ping.
            ], |j ~ 5:19 ~ j⏎The site that sent this Ping.
            [|i for ~ 5:45 ~ i⏎A variable, first set on line 5.
            algorithm "|p" ~ 1:10 ~ protocol p
            { |k = 2 ~ 1:21 ~ option k = 1
            1 c|ast ~ 4:6 ~ on cast
            .c|lock ~ 3:7 ~ var clock := 0⏎The time.
            ("P|ing") ~ 5:6 ~ on Ping(t) from j if t > 0⏎on Ping(_)
            """)
    void knowsTheNamesOfAProtocol(String word, String place, String help) {
        Lookup lookup = lookup(PROTOCOL.replace(word.replace("|", ""), word));
        assertThat(lookup.definition().map(Span::toString)).contains("t:" + place);
        assertThat(lookup.help()).contains(help.replace("⏎", "\n"));
    }

    @Test
    void explainsAProtocolsGivenWords() {
        assertThat(lookup(PROTOCOL.replace("others", "ot|hers")).help().orElseThrow())
                .contains("all other sites");
        assertThat(lookup("protocol p { on st|art { } }").help()).contains("start\nAn event of every site.");
        assertThat(lookup(PROTOCOL.replace("send", "se|nd")).help().orElseThrow())
                .startsWith("send Message");
    }

    @ParameterizedTest
    @CsvSource({"clock, time", "Ping, Pong", "k, limit", "p, mine"})
    void renamingInAProtocolTakesTheUsesAlong(String old, String name) {
        ScenarioFile file = analyse(PROTOCOL).file();
        Named declaration = ScenarioFile.within(file.model(), Named.class).stream()
                .filter(each -> each.getName().equals(old) && !(each instanceof Send))
                .findFirst()
                .orElseThrow();
        assertThat(Rewording.rename(file, declaration, name)).isEqualTo(PROTOCOL.replaceAll("\\b" + old + "\\b", name));
    }

    @Test
    void aSetIsNotTakenForTheBlockOfWhatIsReworded() {
        ScenarioFile file = analyse("protocol p { var s := {{1}} // kept\n}").file();
        SiteVariable variable =
                ScenarioFile.within(file.model(), SiteVariable.class).getFirst();
        SiteVariable changed = EcoreUtil.copy(variable);
        changed.setShape("queue");
        assertThat(Rewording.rewrite(variable, changed))
                .isEqualTo("protocol p { var s := {{1}} as \"queue\" // kept\n}");
    }
}
