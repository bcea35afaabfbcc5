package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/** Checks whose stamps grow for ever. */
class StampsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath().with(Clocks.Reader.class, Clocks.Printer.class));

    /** Carvalho-Roucairol, with a hole for the priority. */
    private static final String PERMISSIONS = """
            protocol p solves "mutex" {
              var clock := stamp(0)  var asked := none  var deferred := {}
              var has := {j for j in others if j > self}
              on request { clock := clock + 1  asked := clock  send Request(asked) to others - has }
              on Request(t) from j {
                clock := max(clock, t)
                if isInside() or isWaiting() and %s { deferred := deferred + {j} }
                else {
                  send Reply to j
                  if contains(has, j) and isWaiting() { send Request(asked) to j }
                  has := has - {j}
                }
              }
              on Reply from j { has := has + {j} }
              when isWaiting() and has == others { asked := none  enter() }
              on release { send Reply to deferred  has := has - deferred  deferred := {} }
            }
            algorithm "p" { sites = 3  requests = "forever" }
            """;

    /** Site 1 raises its clock for ever, and site 2 only passes the ball back. */
    private static final String BALL = """
            protocol p {
              var c := stamp(0)  var s := stamp(%d)  var done := self == 2
              %s
              on start { if self == 1 { send Ball to 2 } }
              on Ball from j { if self == 1 { c := c + 1  %s }  send Ball to j }
            }
            algorithm "p" { sites = 2 }
            %s
            """;

    @ParameterizedTest
    @ValueSource(strings = {"ricart-agrawala", "carvalho-roucairol"})
    void threeSitesMayAskForEver(String id) {
        Gossip.assertHolds("algorithm \"" + id + "\" { sites = 3  requests = \"forever\" }"
                + " expect check: not violation and not deadlock and not starvation");
    }

    @Test
    void priorityBySiteAloneStarvesTheLastSite() {
        Gossip.assertHolds(PERMISSIONS.formatted("self < j")
                + "expect check: not violation and not deadlock and starves(3) and not starves(1)");
    }

    @Test
    void priorityByStampStarvesNobody() {
        Gossip.assertHolds(PERMISSIONS.formatted("(asked, self) < (t, j)")
                + "expect check: not violation and not deadlock and not starvation");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"(asked, self) < (t, j) |", "self < j | not"})
    void aRequestLeadsToAnEntryUnlessItsSiteStarves(String priority, String not) {
        Gossip.assertHolds(PERMISSIONS.formatted(priority) + "expect check: " + Objects.toString(not, "")
                + " leadsTo(site(3).phase == \"WAITING\", site(3).phase == \"INSIDE\")");
    }

    /** The stored states have a cycle without the answer, which the real ones leave after 700 rounds. */
    @Test
    void anAnswerThatComesOnceAClockHasCaughtUpIsNoLetdown() {
        Gossip.assertHolds(BALL.formatted(
                700, "", "if s < c { done := true  c := stamp(0) }", "expect check: eventually(site(1).done)"));
    }

    @Test
    void aWaitThatEndsOnceAClockHasCaughtUpIsNoStarvation() {
        Findings findings = check(BALL.formatted(
                700,
                "var turn := false  waiting while turn or not done",
                "if s < c { done := true  turn := not turn }",
                ""));
        assertThat(findings.starving()).isEmpty();
        assertThat(findings.deadlock()).isNull();
    }

    @Test
    void aWaitThatNeverEndsIsShownOnRealStamps() {
        Findings findings = check(BALL.formatted(0, "waiting while not done", "if c < s { done := true }", ""));
        assertThat(findings.hasStarvation()).isEqualTo(Answer.YES);
        assertThat(findings.hasDeadlock()).isEqualTo(Answer.YES);
    }

    @ParameterizedTest
    @ValueSource(strings = {"assert(c != stamp(300))", "assert(c != s + 300)"})
    void aWideLookFindsWhatLiesBeyondEveryCap(String statement) {
        assertThat(check(BALL.formatted(0, "", statement, "")).hasViolation()).isEqualTo(Answer.YES);
    }

    /** The gap stays at 20, but a capped one may close. Work would go on for ever then. */
    @Test
    void aWrongGuessIsNoWayOutOfALivelock() {
        String scenario = """
                protocol p {
                  var c := stamp(0)  var s := stamp(20)  var turn := 0  var free := false
                  waiting while self == 1 and (turn == 0 or not free)
                  on start { if self == 1 { send Ball to 2 } }
                  on Ball from j {
                    if self == 1 {
                      turn := (turn + 1) mod 4
                      if turn < 2 { s := s + 1 } else { c := c + 1 }
                      free := free or c == s
                    }
                    send Ball to j
                  }
                }
                algorithm "p" { sites = 2 }
                """;
        Findings findings = Checker.check(
                LAB.load(scenario).model(),
                Query.builder().diagnoses(false).maxStates(3_000).build(),
                Watcher.NONE);
        assertThat(findings.hasDeadlock()).isNotEqualTo(Answer.NO);
    }

    @Test
    void aRestartBringsItsFirstStampsBack() {

        String scenario = """
                protocol p {
                  var c := stamp(0)  var s := stamp(30)
                  var again := false
                  on restart { again := true }
                  on start { if self == 1 { send Ball(c) to 2 } }
                  on Ball(t) from j {
                    if self == 1 { c := c + 1 } else { assert(not again or t != s)  again := false }
                    s := stamp(0)
                    send Ball(c) to j
                  }
                }
                algorithm "p" { sites = 2 }
                at 1 restart 2
                """;
        assertThat(check(scenario).hasViolation()).isEqualTo(Answer.YES);
    }

    @Test
    void aClockInAnIntGetsAdvice() {
        Query query = Query.builder().maxStates(200).build();
        String scenario = BALL.formatted(0, "", "", "").replace("c := stamp(0)", "c := 0");
        assertThat(Checker.check(LAB.load(scenario).model(), query, Watcher.NONE)
                        .growing())
                .startsWith("the variable c of site 1 keeps growing")
                .contains("stamp(0)", "LogicalTime");
    }

    @Test
    void aPropertyReadsTheRealNumber() {
        assertThat(check(BALL.formatted(0, "", "", "invariant low: site(1).c != 300"))
                        .hasViolation())
                .isEqualTo(Answer.YES);
    }

    @Test
    void javaMayPrintAStampButNotReadIt() {
        assertThat(check("algorithm \"printer\" { sites = 2 }").hasViolation()).isEqualTo(Answer.NO);
        assertThat(check("algorithm \"reader\" { sites = 2 }").hasViolation()).isEqualTo(Answer.YES);
    }

    private static Findings check(String scenario) {
        return Checker.check(
                LAB.load(scenario).model(),
                Query.builder()
                        .starvation(true)
                        .keepGoing(true)
                        .diagnoses(false)
                        .maxStates(3_000)
                        .build(),
                Watcher.NONE);
    }
}
