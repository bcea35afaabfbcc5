package org.synclab.language;

import java.util.List;

/** Scenario texts that several tests share. */
final class Samples {
    static final String LINDA = """
            scenario "Every \\"construct\\""
            param N = 3
            param rate = 0.5
            space { wake = "fifo" }
            space jobs
            init {
              xs := [1, [2, 3], (4, "a")]
              xs[1][0] := -N
              for i := 1 to N { out("fork", i); spawn eater(i) }
              eval("square", square(2))
              rooms := [jobs]
              rooms[0].out(jobs, inAll(_: space), jobs.readAll("a", _))
            }
            proc square(x) { return x * x }
            daemon process eater(i) {
              loop forever
                sleep random(1, 10)
                in("fork", i=)
                if inp("x", y: int, _) { print y, "ok" } else if not readp(_: float) { break } else { return }
                while i < 0 and (i > 3 or exists j in 1..N: j == i) { critical(2) { } }
                section eat(i) { assert inside(eat(i)) == 1, "twice" }
              end loop
            }
            invariant few: forall i in 1..N: count("fork", i) <= 1
            run { seed = 2  steps = 50 }
            check { maxStates = 100 }
            expect run "Runs" with N = 2, rate = 1 seeds 1..3 points 2 hint "Look": not deadlock
            expect check: possible(inside(critical) == 0) and not starves(eater) and not violated(few)
            """;

    static final String ALGORITHM = """
            param A = "lamport"
            algorithm A { sites = 3  think = 0..10  quorums = [[1, 2], [2, 3], [3, 1]] }
            network { delay = 1..10; fifo = false }
            at 0 request 2
            at 0 crash 1 after "execute"
            at 10 partition [1, 2], [3]
            at 10 cut 1 -> 2
            at 60 heal
            invariant clocks: site(2).clock >= inflight("Reply", 1, 2)
            expect check: max(messages) == 24
            """;

    static final String PROTOCOL = """
            param N = 3
            protocol mine solves "mutex" {
              about { title = "Mine"  cost = "2(N − 1)" }
              option patience = N - 1 "How long"
              option eager = true
              var clock := stamp(0)
              var asked := none
              var awaited := {}
              durable var seen := {j: 0 for j in others if j > 1} as "table"
              waiting while awaited != {}
              on request { clock := clock + 1;  asked := clock;  send Request(asked, 1) to others }
              on Request(t, _: int) from j if (asked, self) < (t, j) { seen[j] := 1;  send Reply to j }
              on Request(asked=, N) { }
              on Reply from j { awaited := awaited - {j} }
              when isWaiting() and awaited == {} { enter() }
            }
            protocol calls {
              role client { var table := {:}  on start { for j in {1, 2} { send Ask([k for k in 1..j]) to j } } }
              role server { on Ask(ks) { print {1: ks, 2: {k for k in ks}} } }
            }
            algorithm "mine" { sites = N }
            """;

    private Samples() {}

    static ScenarioFile parse(String text) {
        return ScenarioFile.parse("t.scenario", text);
    }

    /** The diagnostics as {@code LINE:COLUMN: error: message}. */
    static List<String> problems(String text) {
        return parse(text).diagnostics().stream()
                .map(each -> each.toString().replaceFirst("^t.scenario:", ""))
                .toList();
    }

    static String printed(String text) {
        return Syntax.print(parse(text).orThrow().model());
    }

    /** The text with its first diagnostic's repair applied. */
    static String repaired(String text) {
        Diagnostic first = parse(text).diagnostics().getFirst();
        return text.substring(0, first.span().offset())
                + first.replacement()
                + text.substring(first.span().end());
    }
}
