package org.synclab.lab.protocols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.handlers.ProtocolTemplate;
import org.synclab.lab.Catalog;
import org.synclab.lab.Expectations;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Event;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** What a protocol means. */
class ProtocolsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    private static String two(String members) {
        return "protocol p { " + members + " }\nalgorithm \"p\" { sites = 2 }\n";
    }

    private static Trace run(String scenario) {
        return LAB.load(scenario).run().trace();
    }

    @ParameterizedTest
    @EnumSource
    void aTemplateMeetsItsOwnExpectations(ProtocolTemplate template) {
        Expectations.assertMet(LAB, template.text("mine"));
        assertThat(LAB.load(template.text("mine")).warnings()).isEmpty();
        assertThat(template.objectTo("mine")).isEmpty();
        assertThat(Stream.of("", "../up", "two words", "while"))
                .allMatch(name -> template.objectTo(name).isPresent());
    }

    @Test
    void theFirstHandlerThatFitsRuns() {
        assertThat(run(two("""
    var x := 7
    on start { if self == 1 { for v in [1, 1.0, "a", 7, 8, 9] { send M(v) to 2 } } }
    on M(1) { print "one" }
    on M(s: string) { print "text", s }
    on M(x=) { print "x" }
    on M(n: int) from j if n mod 2 == 0 { print "even", n, j }
    on M(_) { print "other" }
    """)).output()).containsExactly("one", "other", "text a", "x", "even 8 1", "other");
    }

    @Test
    void heldMessagesAreOfferedAgainOldestFirstAfterTheRules() {
        assertThat(run(two("""
    var next := 1
    var told := 1
    on start { if self == 1 { for n in [3, 2, 2, 1] { send M(n) to 2 } } }
    on M(n) if n <= next { print n;  next := max(next, n + 1) }
    when told < next { told := next;  print "rule" }
    """)).output()).containsExactly("1", "rule", "2", "rule", "3", "rule", "2");
    }

    @Test
    void aDeadlockNamesWhatIsHeld() {
        Run run = LAB.load(two("""
    var open := false
    waiting while self == 2 and not open
    on start { if self == 1 { send M(3) to 2 } }
    on M(n) if open { }
    """)).run();
        assertThat(run.trace().ending().reason())
                .isEqualTo("nothing can move, and site 2 still waits, and holds M(3) from 1");
        assertThat(run.world().scene().actors().getLast().variables())
                .containsEntry("held messages", "[\"M(3) from 1\"]");
    }

    @Test
    void waitingForEverIsStarvationAndWaitingInTurnsIsNot() {
        String token = """
    var has := self == 1
    on start { if has { send T to 2;  has := false } }
    on T from j { has := not has;  send T to j }
    """;
        Expectations.assertMet(LAB, two(token + "waiting while has") + "expect check: not starvation and not deadlock");
        Expectations.assertMet(
                LAB,
                two(token + "waiting while self == 2") + "expect check: starves(2) and deadlock and not starves(1)");
    }

    @Test
    void aWaitOfItsOwnCountsBesideTheReferees() {
        Expectations.assertMet(LAB, """
    protocol p solves "mutex" {
      waiting while true
      on request { enter() }
      on release { }
    }
    algorithm "p" { sites = 1  requests = "forever" }
    expect check: starvation
                """);
    }

    @Test
    void aCrashMayFallBeforeAndAfterEachDurableWrite() {
        Expectations.assertMet(LAB, two("""
    durable var a := 0
    durable var b := 0
    var c := 0
    var back := false
    on go { c := 1;  a := 1;  b := 1 }
    on restart { back := true }
    """) + """
    at 1 go 1  at 2 crash 1  at 3 restart 1
    expect run: site(1).a == 1 and site(1).b == 1 and site(1).c == 0
    expect check: possible(site(1).back and site(1).a == 1 and site(1).b == 0)
    expect check: not possible(site(1).back and site(1).a == 0 and site(1).b == 1)
    """);
    }

    @Test
    void timersVerbsAndDrawsWork() {
        String scenario = two("""
    var x := 0
    on start { if self == 1 { setTimer("a", 5);  setTimer("b", 6);  setTimer("c", 7);  cancelTimer("c") } }
    on timer("a") { x := random(1, 3) }
    on timer(name) { print name;  note("rang") }
    on cast(what, n) { print self, what, n }
    """) + "at 1 cast 2, \"x\", 1  at 1 cast 2, {3}, 2\n";
        assertThat(run(scenario).output()).containsExactly("2 x 1", "2 {3} 2", "b");
        Expectations.assertMet(
                LAB,
                scenario + "expect check: (forall v in 1..3: possible(site(1).x == v)) and finally(site(1).x > 0)");
    }

    @Test
    void everyEventKnowsItsLine() {
        Experiment experiment = LAB.load("""
    protocol p {
      on start { if self == 1 {
        send A to 2 } }
      on A if false { }
      on A {
        print "got it"
      }
    }
    algorithm "p" { sites = 2 }
    """);
        assertThat(experiment.run().trace().events()).extracting(Event::line).containsExactly(3, 5, 6);
        assertThat(experiment.stepper(List.of()).moves().getFirst().description())
                .contains("line 5");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    "complete"       | {1, 2, 3, 4, 6, 7}
    "ring"           | {6}
    "two-way-ring"   | {4, 6}
    "line"           | {4, 6}
    "star"           | {1}
    "tree"           | {2}
    "grid"           | {2, 4, 6}
    [(7, 5), (5, 1)] | {1, 7}
    """)
    void aTopologyGivesTheNeighbours(String topology, String ofFive) {
        Trace trace = run("""
    protocol p { on start { send M to neighbours;  if self == 5 { print neighbours } }  on M { } }
    algorithm "p" { sites = 7 }  network { topology = %s }
    """.formatted(topology));
        assertThat(trace.output()).containsExactly(ofFive);
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    on start { send M to 1 }  on M { }                        | M cannot go to s, which is no neighbour in this topology (at p)
    on start { send M to 4 }  on M { }                        | line 1: cannot send M to site 4: the sites are 1 to 3 (at s)
    on start { send M to none }  on M { }                     | the receiver of M must be an int, not none
    var x := 0  when true { x := 1 - x }                      | line 1: the rules never settle
    on start { while true { } }                               | is a loop endless?
    on start { send M to self }  on M { send M to self }      | endless
    when random(0, 1) == 2 { }                                | a condition can have no effect
    var c := stamp(0)  on start { c := c + self }             | cannot raise a stamp by an int that may vary
    on start { setTimer("t", -1) }                            | line 1: setTimer: a timer's delay cannot be negative
    on start { assert self < 3, "too many" }                  | line 1: assertion failed: too many (at q)
    """)
    void aMistakeInARunIsAViolationInACheckToo(String members, String reason) {
        Experiment experiment = LAB.load("protocol x { " + members
                + " }\nalgorithm \"x\" network { topology = \"ring\"  names = [\"s\", \"p\", \"q\"] }");
        assertThat(experiment.run().trace().ending().reason()).contains(reason);
        assertThat(Expectations.firstFault(experiment)).contains(reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
    solves "mutx" { }                                          | unknown kind 'mutx'; did you mean 'mutex'?
    solves "mutex" { on request { } }                          | needs a handler 'on release { … }'
    solves "mutex" { on reqest { }  on release { } }           | unknown event 'reqest'; did you mean 'request'?
    solves "mutex" { on request { entr() }  on release { } }   | did you mean 'enter'?
    solves "mutex" { on request { enter(1) }  on release { } } | 'enter' takes 0 arguments, not 1
    solves "mutex" { on request(x) { }  on release { } }       | 'request' comes with 0 values, not 1
    solves "mutex" { role client { } }                         | has no roles
    solves "rpc" { }                                           | needs the roles client and server
    solves "rpc" { role client { on call { } } }               | needs a 'role server { … }'
    solves "rpc" { role client { on call(c) { execute(c) } } } | 'execute' belongs in 'role server'
    solves "rpc" { role client { on call(c) { print c.nmber } } } | did you mean 'number'?
    { on request { enter() } }                                 | write: protocol x solves "mutex"
    { on strat { } }                                           | did you mean 'start'?
    { var x := random(1, 2) }                                  | do this in 'on start'
    { var x := 0 as "tokn" }                                   | did you mean 'token'?
    { about { titel = "x" } }                                  | did you mean 'title'?
    { on start { print option("site") } }                      | did you mean 'sites'?
    { } at 1 cast 1                                            | unknown timeline verb 'cast'
    { } network { topology = [(1, 4)] }                        | the sites are 1 to 3
    { } network { topology = "rnig" }                          | did you mean 'ring'?
    { } network { names = ["a", "a", "b"] }                    | a name of its own
    """)
    void aMistakeIsNamedBeforeAnythingRuns(String protocol, String message) {
        assertThatThrownBy(() -> LAB.load("protocol x " + protocol + "\nalgorithm \"x\""))
                .isInstanceOf(ScenarioException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aProtocolDescribesItself() {
        Experiment experiment = LAB.load("""
    protocol p solves "mutex" {
      about { title = "Mine"  cost = "few"  assumes = ["fifo"]  least = spare  most = 2 * sites }
      option spare = 2 "How many."
      option k = 3
      on request { print spare, option("k");  enter() }
      on release { }
    }
    algorithm "p" { sites = 1  spare = 1 }  network { fifo = false }
    """);
        assertThat(experiment.algorithm().orElseThrow().title()).isEqualTo("Mine");
        assertThat(experiment.cost()).contains(new Experiment.Cost(1, 2));
        assertThat(experiment.run().trace().output()).containsExactly("1 1");
        assertThat(experiment.warnings())
                .extracting(Diagnostic::message)
                .anyMatch(text -> text.contains("arrive in order"))
                .anyMatch(text -> text.contains("only an installed"));
    }

    @Test
    void aProcMayStandForAFunctionThatAKindTakes() {
        Expectations.assertMet(LAB, """
    protocol p solves "rpc" {
      role client {
        on call(c) { send Request(c) to 1;  send Request(c) to 1 }
        on Reply(c, result) { if awaits(c) { complete(result) } }
      }
      role server {
        on Request(c) from j {
          if stored("log", none) == none { executeAndStore(c, "log", "entry") }
          send Reply(c, stored("log", none)[0]) to j
        }
      }
    }
    proc entry(result) { return [result] }
    algorithm "p" { log = "atomic" }
    at 5 crash 1  at 6 restart 1
    expect check: not violation and max(executions) == 1 and possible(replies == 1)
    """);
    }

    @ParameterizedTest
    @EnumSource(
            value = RunRequest.Mode.class,
            names = {"THREADS", "SOCKETS"})
    void everyValueTravelsInALiveRun(RunRequest.Mode mode) throws IOException {
        Experiment experiment = LAB.load(two("""
    var all := (none, {1: {2}}, [1.5, -0.0, true], "å\\"", stamp(3), 1..2, -9223372036854775807)
    var done := false
    waiting while self == 2 and not done
    on go { send M(all) to 2 }
    on M(all=) { done := true;  print "same" }
    """) + "at 1 go 1");
        Trace trace = experiment
                .run(experiment.runRequest().withMode(mode), Watcher.NONE)
                .trace();
        assertThat(trace.ending().outcome()).as(trace.ending().reason()).isEqualTo(Outcome.FINISHED);
        assertThat(trace.output()).containsExactly("same");
        assertThat(LAB.load(trace.origin()).replay(trace, false, Watcher.NONE).divergence())
                .isNull();
    }
}
