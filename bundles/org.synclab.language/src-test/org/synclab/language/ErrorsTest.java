package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ErrorsTest {
    @Test
    void oneRepairTakesAwayEveryLineNumber() {
        String text = "init {\n(1) out(1);\n  (2) in(1);\n(3) }\n";
        Diagnostic error = ScenarioFile.parse("a", text).diagnostics().getFirst();
        assertThat(text.substring(0, error.span().offset())
                        + error.replacement()
                        + text.substring(error.span().end()))
                .isEqualTo("init {\nout(1);\n  in(1);\n}\n");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            init { if 1 = 1 { } } ~ init { if 1 == 1 { } }
            init { x := 1 out(x = 1) } ~ init { x := 1 out(x == 1) }
            init { x == 1 } ~ init { x := 1 }
            init { if true { print 1 end if } ~ init { if true { print 1 } }
            init { in("a", &x) } ~ init { in("a", x) }
            init { x := 1 in("a", =x) } ~ init { x := 1 in("a", x=) }
            init { print true&&false } ~ init { print true and false }
            init { print 5 % 2 } ~ init { print 5 mod 2 }
            init { print !true } ~ init { print not true }
            init { print "a\\d" } ~ init { print "a\\\\d" }
            init { whlie true { } } ~ init { while true { } }
            init { if true { } elif false { } } ~ init { if true { } else if false { } }
            init { in(x: integer) } ~ init { in(x: int) }
            init { total := 1 print totl } ~ init { total := 1 print total }
            init { rd("a") } ~ init { read("a") }
            init { Query("a") } ~ init { read("a") }
            init { print getp("a") } ~ init { print inp("a") }
            init { getAll("a", _) } ~ init { inAll("a", _) }
            wait(){ in("s") } init { wait() } ~ proc wait(){ in("s") } init { wait() }
            init { Esse; out(1) } ~ init { section Esse { }; out(1) }
            init { think; } ~ init { section think { }; }
            init { Think; } proc Think() { } ~ init { Think(); } proc Think() { }
            proc p(int i) { } init { p(1) } ~ proc p(i) { } init { p(1) }
            proc p(i: int) { } init { p(1) } ~ proc p(i) { } init { p(1) }
            proc p(i int) { } init { p(1) } ~ proc p(i) { } init { p(1) }
            init { p() } process p() { } ~ init { spawn p() } process p() { }
            proces p() { } init { } ~ process p() { } init { }
            param W = race                            ~ param W = "race"
            space { wake = fifo } ~ space { wake = "fifo" }
            run { stps = 1 } ~ run { steps = 1 }
            algorithm ricart-agrawala { } ~ algorithm "ricart-agrawala" { }
            algorithm "x" { a = 3, k = 2 } ~ algorithm "x" { a = 3; k = 2 }
            param N = 1 expect run with n = 2: true ~ param N = 1 expect run with N = 2: true
            init { section eat { } } invariant a: inside(eta) < 2 ~ init { section eat { } } invariant a: inside(eat) < 2
            """)
    void theRepairLeavesNothingWrong(String wrong, String right) {
        assertThat(Samples.repaired(wrong)).isEqualTo(right);
        assertThat(Samples.problems(right)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            init { if true then print 1 } ~ 1:16: error: there is no 'then'
            init { while true do print 1 } ~ 1:19: error: there is no 'do'
            init { print (step do) } ~ 1:20: error:
            init { step := 1 print step ) } ~ 1:29: error: expected a statement or '}', not ')'
            init { x := 1. } ~ 1:14: error: a float has digits on both sides
            init { x := 1 x-- } ~ 1:16: error: write the whole assignment
            init { out('a') } ~ 1:12: error: a string stands in double quotes
            init { out("a) } ~ 1:12: error: this string is not closed
            init { /* } ~ 1:8: error: this comment is never closed
            init { out("a"⏎out("b") } ~ 1:12: error: expected ',' or ')' after '"a"'
            init { x :=⏎y := 2 } ~ 1:10: error: expected a value after ':='
            init { in("a", end) } ~ 1:16: error: 'end' is a reserved word
            init { print := 1 } ~ 1:8: error: 'print' is a reserved word
            init { print 1 ~ 1:6: error: this '{' is never closed
            init {⏎process p() { } ~ 2:1: error: expected '}' before 'process': the '{' on line 1 is still open
            init { loop forever print 1 } ~ 1:29: error: expected 'end loop' before '}'
            init { for i of 1..3 { } } ~ 1:14: error: a 'for' loop reads
            init { for i := 3 downto 1 { } } ~ 1:19: error: 'for' only counts up
            init { int x := 1 } ~ 1:8: error: variables are not declared
            init { print 1 < 2 < 3 } ~ 1:20: error: comparisons do not chain
            init { print 9223372036854775808 } ~ 1:14: error: this number is too large for an int
            algorithm "x" at request 2 ~ 1:15: error: a timeline entry reads
            // nothing ~ 1:1: error: this scenario is empty
            process p(i) { } ~ 1:9: warning: no process ever starts; add init { spawn p(i) }
            process p(i) { } init { out(1) } ~ 1:9: warning: 'p' never starts; add spawn p(i)
            init { in(x, x: int) }                  ~ 1:14: warning: binding 'x' twice
            init { assert(true, "why") }            ~ 1:14: warning: these brackets make a tuple
            invariant error: true                   ~ 1:11: warning: reports and violated(error)
            init { x := 2f(3) }                     ~ 1:13: error: '2f' is neither a number
            param N = 1e9                           ~ 1:11: error: '1e9' is neither a number
            param s = "a\33b"                      ~ 1:11: error: a string cannot hold the control character U+001B
            init { in(critical) }                   ~ 1:11: error: 'critical' is a reserved word
            algorithm "x" invariant a: site(N=).f   ~ 1:33: error: 'N=' belongs in a template
            algorithm "x" invariant a: inflight(t: int, _, _) ~ 1:37: error: this matches a field of a template
            out("a") ~ 1:1: error: 'out' must stand inside init
            init { break } ~ 1:8: error: 'break' must stand inside a loop
            init { return⏎out(1) } ~ 2:1: error: 'return' ends its block
            process p() { return 1 } init { } ~ 1:15: error: only a proc can return a value
            param N = 2 init { N := 3 } ~ 1:20: error: 'N' is a param, which never changes
            param N = 2 process p(N) { } init { } ~ 1:23: error: 'N' is a param, which never changes
            param A = B param B = 1 ~ 1:11: error: a param may use only the params above it
            param A = 1⏎param A = 2 ~ 2:7: error: there is already a param 'A', on line 1
            init { } init { } ~ 1:10: error: a scenario has one 'init'
            init { f(1) } proc f(a, b) { } ~ 1:8: error: f(a, b) takes 2 arguments, not 1
            init { spawn f() } proc f() { } ~ 1:14: error: 'f' is a proc
            init { print len(1, 2) } ~ 1:14: error: len(xs) takes 1 argument, not 2
            init { x := in("a") } ~ 1:13: error: 'in' is a statement and gives no value
            init { out(_) } ~ 1:12: error: this matches a field of a template
            init { print count("a") } ~ 1:14: error: only an assert, an invariant or an expectation
            invariant a: readp("a") ~ 1:14: error: only a process can use 'readp'
            invariant a: random(1, 2) == 1 ~ 1:14: error: only a process can use 'random'
            algorithm "x" init { } ~ 1:15: error: a scenario is either a Linda program or one algorithm
            network { } ~ 1:1: error: 'network' needs an algorithm
            expect check seeds 1..2: true ~ 1:20: error: a check covers all runs
            process p() { } expect check: starves(q) init { } ~ 1:39: error: unknown process 'q'; known here: p
            """)
    void saysWhatIsWrongAndWhere(String text, String start) {
        assertThat(Samples.problems(text.replace("⏎", "\n")))
                .singleElement()
                .asString()
                .startsWith(start);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            true ~ in("a", p)
            true ~ print p; if readp("a", p) { }
            true ~ for i := 1 to 2 { read("a", i) }
            true ~ x := 1; in("a", x)
            true ~ x := 1; loop forever in("a", x); out("a", x) end loop
            true ~ x := 1; print x; while true { in("a", x); x := x + 1 }
            true ~ if p { x := 1 }; in("a", x)
            true ~ loop forever x := 1; break end loop; in("a", x)
            false ~ in("a", p=); in("a", (p)); in("a", p + 0); in("a", N)
            false ~ in("a", p: int)
            false ~ in("a", x); in("b", x)
            false ~ x := 1; print x; in("a", x)
            false ~ x := 1; in("a", x=); in("b", x)
            false ~ x := 1; in("a", x, x + 1)
            false ~ x := 1; if p { print x }; in("a", x)
            false ~ x := 1; while x > 0 { in("a", x) }
            false ~ if p { x := 1 } else { in("a", x) }
            false ~ if p { x := 1; return }; in("a", x)
            false ~ for i := 1 to 2 { }; in("a", i)
            """)
    void warnsOfAForgottenEqualsSign(boolean warns, String body) {
        String text = "param N = 1 init { } process f(p) { " + body + " }";
        assertThat(Samples.problems(text))
                .hasSize(warns ? 1 : 0)
                .allMatch(it -> it.matches(".*warning: .*did you mean `.=`\\?"));
        if (warns) {
            assertThat(Samples.problems(Samples.repaired(text))).isEmpty();
        }
    }

    @Test
    void suggestsOnlyNamesThatAreNear() {
        List<String> known = List.of("ricart-agrawala", "sites", "N", "hold", "lamport");
        assertThat(Names.nearest("ricard-agrawal", known)).contains("ricart-agrawala");
        assertThat(Names.nearest("ricart", known)).contains("ricart-agrawala");
        assertThat(Names.nearest("stie", List.of("site", "sites"))).contains("site");
        assertThat(Names.nearest("n", known)).contains("N");
        assertThat(Names.nearest("think", known)).isEmpty();
    }
}
