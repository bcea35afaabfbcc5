package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.check;
import static org.synclab.linda.Programs.output;
import static org.synclab.linda.Programs.run;
import static org.synclab.linda.Programs.violation;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.engine.check.Answer;
import org.synclab.language.Limits;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** What a process computes by itself. */
class StatementsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            print 1, "a b", ("a", 2.5), [true]                         | 1 a b ("a", 2.5) [true]
            print -1 mod 5, -7 / 2, 1 + 0.5, "n" + 1, [1] + [2]        | 4 -4 1.5 n1 [1, 2]
            print false and 1 / 0 == 1, true or 1 / 0 == 1             | false true
            print true and false, false or false, not false            | false false true
            print forall i in 1..3: exists j in 1..3: j > i            | false
            print exists i in 1..0: true, forall i in 1..0: false      | false true
            i := 7; print (exists i in [1, 2]: i == 2), i              | true 7
            xs := [[1, 2], [3]]; ys := xs; xs[0][1] := 9; print xs, ys | [[1, 9], [3]] [[1, 2], [3]]
            print slice([1, 2, 3], 1, 3), len("ab"), floor(sqrt(10))   | [2, 3] 2 3
            if false { print 1 } else if true { print 2 } else { print 3 } | 2
            n := 3; s := 0; for i := 1 to n { n := 9; s := s + i; i := 0 } print s | 6
            s := 0; for i := 2 to 1 { s := 1 } print s                 | 0
            for i := 9223372036854775807 to 9223372036854775807 { print i } | 9223372036854775807
            n := 0; while true { loop forever break end loop n := n + 1; if n == 2 { break } } print n | 2
            print 1; if true { return } print 2                        | 1
            print random(4, 4)                                         | 4
            s := {3, 1}; for x in s { s := s + {x + 1} } print s, x     | {1, 2, 3, 4} 3
            for k in {2: 0, 1: 0} { for i in 5..9 { break } } print k, i | 2 5
            m := {:}; m[2] := {1: 0}; m[2][5] := 6; m[1] := none; print m | {1: none, 2: {1: 0, 5: 6}}
            j := 7; print 1 + len([j for j in 1..4 if j > 2]), {j: {i for i in 1..j} for j in [2]}, j | 3 {2: {1, 2}} 7
            t := stamp(1); t := t + 1; t := max(t, 2 * 2 + t); print "t=" + t + [t], t | t=6[6] 6
            x := none; out(1); in(x); print x == none, sum({1, 2}), max([4]) | false 3 4
            out(none); out(1); in((none)); print inp((none)), inp(1)   | false true
            out(1); in(none); print none                               | 1
            for i := 1 to 2 { if i == 2 { print none } none := 5 }     | 5
            s := {}; for i := 1 to 20000 { if not contains(s, i) { s := s + {i} } } for i in s { s := s - {i} } print s | {}
            for i := 1 to 2 { } s := 0; for i := 1 to 2 { for j := 1 to 3 { s := s + 1 } } print s | 6
            """)
    void computes(String body, String printed) {
        assertThat(output(alone(body))).containsExactly(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x := 9223372036854775807; x := x + 1       | overflow
            x := 0; print 1 / x                        | division by zero
            n := 1; print stamp(0) + n                 | an int that may vary
            n := 1; print n + stamp(0)                 | an int that may vary
            text := "at " + stamp(0)                   | a stamp can only
            assert false, "at " + stamp(3)             | assertion failed: at 3
            for x in 3 { }                             | what follows 'in'
            if false { none := 1 } print none          | 'none' is not set
            out({[1..2]})                              | cannot hold a range
            xs := [1]; xs[1] := 0                      | index 1
            x := 1; if x { }                           | must be true or false
            x := 1.5; for i := 1 to x { }              | must be an int
            if false { x := 1 } print x                | 'x' is not set
            x := 2; print random(x, 1)                 | no int to choose
            loop forever x := random(1, 2); print x end loop | 10000000 rounds
            xs := []; loop forever xs := xs + xs + [1] end loop | at most 1000000
            assert 1 + 1 == 3                          | assertion failed: 1 + 1 == 3
            x := 4; assert x == 3, "x is " + x         | assertion failed: x is 4
            inp("nothing")                             | inp("nothing") finds no match
            readp("nothing", _)                        | readp("nothing", _) finds no match
            """)
    void anErrorIsAViolationAtItsLineInRunsAndChecks(String body, String problem) {
        String program = "\n\n" + alone(body);
        assertThat(violation(program)).startsWith("line 3: ").contains(problem);
        assertThat(check(program).hasViolation()).isEqualTo(Answer.YES);
    }

    @Test
    void anEndlessLocalLoopIsAViolation() {
        assertThat(violation("\n" + alone("loop forever end loop"))).startsWith("line 2: local computation");
    }

    @Test
    void procsRecurseBlockAndKeepTheirOwnVariables() {
        assertThat(output("""
                proc sum(n) { if n == 0 { return 0 } in("term", n=, x); return sum(n - 1) + x }
                process user() { x := 1; print sum(3), x }
                process source() { for i := 1 to 3 { sleep 1; out("term", i, 10 * i) } }
                init { spawn user(); spawn source() }
                """)).containsExactly("60 1");
    }

    @Test
    void recursionHasALimitThatItMayReach() {
        String down = "proc down(n) { if n > 1 { down(n - 1) } else { out(\"bottom\") } }\n";
        assertThat(check(down + alone("down(10000)")).hasViolation()).isEqualTo(Answer.NO);
        assertThat(violation(down + alone("down(10001)"))).startsWith("line 1: recursion");
    }

    @Test
    void aProcWithoutAResultHasNoValue() {
        assertThat(violation("proc f(x) { if x { return 1 } }\n" + alone("print f(false)")))
                .startsWith("line 2: 'f' returned no value");
    }

    @Test
    void aProcMayHaveTheNameOfAnObserver() {
        assertThat(output("proc count(x) { return x + 1 }\n" + alone("assert count(1) == 2; print count(2)")))
                .containsExactly("3");
    }

    @Test
    void initEndsBeforeAnyProcessStarts() {
        String program = """
                process p() { assert count("last") == 1; print "p" }
                init { spawn p(); sleep 5; print "init"; out("last") }
                invariant ready: count("last") == 1
                """;
        assertThat(output(program)).containsExactly("init", "p");
        assertThat(check(program).hasViolation()).isEqualTo(Answer.NO);
    }

    @Test
    void initMayTakeButNotBlock() {
        assertThat(output("init { out(1); in(x); print x }")).containsExactly("1");
        assertThat(violation("init {\nread(\"a\") }")).startsWith("line 2: init blocks in read(\"a\")");
    }

    @Test
    void processesAreNamedByTheirArgumentsAndTheSmallestFreeNumber() {
        assertThat(run("""
                process w(id) { in("go") }
                process boss() { out("go"); out("go"); out("go"); sleep 1; spawn w("a"); out("go") }
                init { spawn w("a"); spawn w("a"); spawn w(2); spawn boss() }
                """).lifelines()).containsExactly("tuple space", "w(\"a\")", "w(\"a\")#2", "w(2)", "boss");
    }

    @Test
    void endlessSpawningMeetsTheLimitOnProcesses() {
        assertThat(violation("process w() { in(1) }\ninit { loop forever spawn w() end loop }"))
                .startsWith("line 2: there may be at most 100000 processes");
    }

    @Test
    void usedProcsSeeTheseParamsAndTheirSectionsDoNotCount() {
        String library = "param N = 1\ninit { out(\"never\") }\nproc f(d) { critical { out(N / d) } }";
        String program = "use \"lib.scenario\"\nparam N = 8\n" + alone("critical { f(2) }\nf(0)");
        Trace trace = Specimen.of(
                        new SourceText("main.scenario", program),
                        (from, path) -> new SourceText(path, library),
                        Map.of())
                .run()
                .trace();
        assertThat(trace.ending().space()).containsExactly(List.of(4L));
        assertThat(trace.ending().figures()).containsEntry("entries", 1L);
        assertThat(trace.ending().reason()).startsWith("line 3: division by zero (in lib.scenario)");
        assertThat(Programs.events(trace, EventKind.OUT))
                .extracting(Event::line)
                .containsExactly(3);
    }

    @Test
    void aUsedProcCallsTheBuiltInFunctionThatItsUserHides() {
        String program = "use \"lib\" proc len(a, b) { return 7 } init { print size(), len(1, 2) }";
        SourceProvider library = (from, path) -> new SourceText(path, "proc size() { return len([1]) }");
        assertThat(Specimen.of(new SourceText("main", program), library, Map.of())
                        .run()
                        .trace()
                        .output())
                .containsExactly("1 7");
    }

    @Test
    void aLongListCanBeBuiltAndChangedElementByElement() {
        assertThat(output(alone("""
                xs := []
                for i := 1 to 100000 { xs := xs + [1] }
                for i := 1 to 99999 { xs[i] := xs[i - 1] + xs[i] }
                print xs[99999]"""))).containsExactly("100000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            init { %s }                            | if true { | print 1 | }
            init { %s }                            | section s { | print 1 | }
            init { print %s }                      | abs( | 1 | )
            init { eval(%s) } proc f(x) { return x } | f( | 1 | )
            init { } invariant i: 1 == %s          | abs( | 1 | )
            init { } invariant i: %s               | forall i in 1..1: | true | ''
            """)
    void theDeepestNestingRunsAndIsChecked(String frame, String open, String core, String close) {
        int depth = Limits.NESTING - 4;
        String program = frame.formatted(open.repeat(depth) + core + close.repeat(depth));
        assertThat(run(program).ending().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(check(program).hasViolation()).isEqualTo(Answer.NO);
    }
}
