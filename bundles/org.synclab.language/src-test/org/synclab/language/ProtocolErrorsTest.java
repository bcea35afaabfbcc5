package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolErrorsTest {
    /** What follows a {@code §} stands outside the protocol. */
    private static String scenario(String members) {
        String[] parts = (members + "§ ").split("§");
        return "param N = 3 algorithm \"p\"\nprotocol p { var clock := 0 option k = 1\n" + parts[0] + "\n}\n"
                + parts[1];
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '¤', textBlock = """
            on start { out(1) } ~ out ~ error ~ sites share no space
            on start { f() } § proc f() { g() } proc g() { in(x) } ~ in ~ error ~ nor in a proc that it calls
            when inp(1) { } ~ inp ~ error ~ cannot stand in a protocol
            on start { spawn q() } ~ q ~ error ~ 'spawn' cannot
            on start { sleep 1 } ~ sleep ~ error ~ call setTimer
            on start { critical { } } ~ critical ~ error ~ a section cannot
            on start { section eat { } } ~ eat ~ error ~ a section cannot
            on start { send Ping to 1 } ~ Ping ~ error ~ add one, as in on Ping from j
            on start { f() } § proc f() { send Ping(1) to 1 } ~ Ping ~ error ~ on Ping(…) from j
            on A(x) { send A to x } ~ A ~ error ~ with no fields, but its handler on line 3 takes 1 field
            on start { send(1, 2) } ~ send ~ error ~ send Name(fields) to site
            on Ping { } ~ Ping ~ warning ~ nothing sends
            on start { total := total + 1 } ~ total ~ error ~ declare var total
            on start { total := 1  print total } on restart { print total } ~ total ~ error ~ declare var total
            on start { total := 1 } ~ total ~ warning ~ declare var total
            on start { seen[1] := 1 } ~ seen ~ error ~ unknown name
            on start { self := 1 } ~ self ~ error ~ never changes
            on start { k := 2 } ~ k ~ error ~ never changes
            on start { none := 2 } ~ none ~ error ~ is a value
            on start { for clock in others { } } ~ clock ~ error ~ is taken
            on start { return 1 } ~ return ~ error ~ only a proc
            on go(x, x) { } ~ x ~ error ~ is taken
            on go(clock: int) { } ~ clock ~ error ~ is taken
            on go(x, x + 1) { } ~ x ~ error ~ not set yet
            on A from clock { send A to 1 } ~ clock ~ error ~ compare it after 'if'
            on go(x) { } on go(_) if true { } ~ go ~ error ~ never runs
            var clock := 1 ~ clock ~ error ~ already a var
            role a { var clock := 1 } ~ clock ~ error ~ already a var
            role a { } role a { } ~ a ~ error ~ already a role
            role a { var x := 0 } role b { when x > 0 { } } ~ x ~ error ~ unknown name
            role a { option z = 1 } ~ option ~ error ~ belongs to the whole protocol
            option k = 2 ~ k ~ error ~ already an option
            about { title = "a" title = "b" } ~ title ~ error ~ already a setting
            about { } about { } ~ about ~ error ~ one 'about'
            var others := {} ~ others ~ error ~ every protocol has
            var N := 0 ~ N ~ error ~ is a param
            var a := b var b := 0 ~ b ~ error ~ is not above
            § protocol p { } ~ p ~ error ~ already a protocol
            § proc forTheKind() { clock := nope } ~ nope ~ error ~ unknown name
            § on start { } ~ on ~ error ~ must stand inside a protocol
            § protocol "q" { } ~ "q" ~ error ~ has no quotes
            on start { if true { } on restart { } ~ on ~ error ~ the '{' on line 3 is still open
            send A to 1 ~ send ~ error ~ inside a handler or a rule
            var x := 0 proc f() { } ~ proc ~ error ~ stands outside the protocol
            waiting true ~ true ~ error ~ expected 'while'
            var x on start { } ~ on ~ error ~ expected ':='
            on start { send A(1) 2 } ~ 2 ~ error ~ expected 'to'
            when self in others { } ~ in ~ error ~ contains(s, x)
            when self not in others { } ~ in ~ error ~ contains(s, x)
            on start { x := self in others } ~ in ~ error ~ contains(s, x)
            when { clock := 1 } ~ { ~ error ~ expected a value before
            var s := {1 2} ~ 2 ~ error ~ expected ',' or
            """)
    void saysWhatIsWrongAndWhere(String members, String place, String severity, String message) {
        assertThat(Samples.parse(scenario(members)).diagnostics())
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.toString()).contains(": " + severity + ": ", message);
                    assertThat(problem.span().text()).isEqualTo(place);
                });
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '¤', textBlock = """
            on Ping { send Pign to 1 } ~ on Ping { send Ping to 1 }
            on Ping { send ping to 1 } ~ on Ping { send Ping to 1 }
            on ping from j { } on start { send Ping to 1 } ~ on Ping from j { } on start { send Ping to 1 }
            on go(clock) { } ~ on go(clock=) { }
            on start { clokc := clock + 1 } ~ on start { clock := clock + 1 }
            on start { clock := clokc + 1 } ~ on start { clock := clock + 1 }
            on start { clocks := clocks + 1 } ~ on start { clocks := clock + 1 }
            on start { f() } § proc f() { Clock := 1 } ~ on start { f() } § proc f() { clock := 1 }
            waiting while neighbors == {} ~ waiting while neighbours == {}
            on start { } seen := ∅ ~ on start { } var seen := ∅
            var seen := ∅ ~ var seen := {}
            wehn true { } ~ when true { }
            upon start { } ~ on start { }
            § protocol q solves mutex { } ~ § protocol q solves "mutex" { }
            """)
    void offersTheRepair(String wrong, String right) {
        assertThat(Samples.repaired(scenario(wrong))).isEqualTo(scenario(right));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '¤', textBlock = """
            on go(self, k, N, none) { } on go(a, b, c, d) if a == b { } on go(_, _, _, _: int) { } on go(_, _, _, _) { }
            on start { f(1) } § proc f(self) { clock := self + k + sites + N  enter() }
            role a { var x := clock on start { send A to 2 } } role b { var x := 1 on A { } } when x > 0 { x := 0 }
            on start { for j in others { if j > 2 { print last } last := j } }
            var twice := [clock * 2 for clock in 1..k]
            on A { } § proc forTheKind() { clock := k  send A to self }
            """)
    void accepts(String members) {
        assertThat(Samples.problems(scenario(members))).isEmpty();
    }

    @Test
    void aProtocolThatNothingRunsPassesNoExpectation() {
        assertThat(Samples.problems("protocol p { } expect run: not violation"))
                .singleElement()
                .asString()
                .contains("error: nothing here runs");
        assertThat(Samples.problems("protocol p { } init { }"))
                .singleElement()
                .asString()
                .contains("error: a scenario is either");
        assertThat(Samples.problems("init { send A to 1 }"))
                .singleElement()
                .asString()
                .contains("error: only a protocol can send");
    }

    @Test
    void useBringsInProtocolsAndTheScenariosOwnComeFirst() {
        Map<String, String> files = Map.of(
                "lib",
                "protocol a { on start { f() } } proc f() { print N, self } protocol b { var x := nope }",
                "empty",
                "param N = 1");
        SourceProvider provider = (from, path) -> new SourceText(path, files.get(path));
        ScenarioFile handedIn =
                ScenarioFile.parse(new SourceText("t", "use \"lib\" param N = 1 algorithm \"a\""), provider);
        assertThat(handedIn.diagnostics()).isEmpty();
        assertThat(handedIn.protocol("a")).get().matches(protocol -> !handedIn.owns(protocol));

        ScenarioFile own =
                ScenarioFile.parse(new SourceText("t", "use \"lib\" protocol b { } algorithm \"b\""), provider);
        assertThat(own.diagnostics()).isEmpty();
        assertThat(own.protocol("b")).get().matches(own::owns);

        assertThat(ScenarioFile.parse(new SourceText("t", "use \"lib\" algorithm \"b\""), provider)
                        .diagnostics())
                .singleElement()
                .asString()
                .startsWith("lib:1:")
                .contains("unknown name 'nope'");
        assertThat(ScenarioFile.parse(new SourceText("t", "use \"empty\" algorithm \"lamport\""), provider)
                        .diagnostics())
                .singleElement()
                .asString()
                .contains("no used file has one");
    }
}
