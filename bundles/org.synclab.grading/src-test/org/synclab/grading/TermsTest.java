package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/** Submissions that try to choose how they are judged. */
class TermsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());
    private static final String MUTEX = """
            use "mine.scenario"
            param N = 2
            algorithm "%s" { sites = N  requests = 1 }
            expect check: not violation and not deadlock
            """;
    private static final String WALKS_IN = "protocol %s solves \"mutex\" { on request { enter() }  on release { } %s }";
    private static final String NO_REFEREE = "protocol mine { option requests = 1 }";

    @TempDir
    Path lab;

    @TempDir
    Path student;

    @Test
    void aProtocolMustSolveWhatTheStarterSolves() throws IOException {
        assertThat(refusal(MUTEX.formatted("mine"), WALKS_IN.formatted("mine", ""), NO_REFEREE))
                .contains(
                        "mine.scenario:1:10",
                        "the lab asks for the kind \"mutex\", but mine is of the kind \"network\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "protocol mine solves \"mutex\" { … }"})
    void withoutAStarterThatCompilesItNeedsAReferee(String starter) throws IOException {
        assertThat(refusal(MUTEX.formatted("mine"), starter, NO_REFEREE)).contains("promises nothing");
    }

    @Test
    void aLabMayAskForNoReferee() throws IOException {
        assertThat(mark(MUTEX.formatted("mine"), NO_REFEREE, NO_REFEREE).result())
                .isEqualTo(Mark.Result.PASSED);
    }

    @Test
    void aJavaClassMustKeepItsKindAlsoWhereOneLineChoosesIt() throws IOException {
        TinyLab.write(lab.resolve("Mine.java"), """
                public class Mine extends org.synclab.mutex.MutexSite {
                    protected void onRequest() { enter(); }
                    protected void onRelease() {}
                    protected void onMessage(int from, org.synclab.protocol.Message message) {}
                }
                """);
        TinyLab.write(student.resolve("Mine.java"), """
                import org.synclab.protocol.*;
                public class Mine extends NetworkSite {
                    protected void onMessage(int from, Message message) {}
                }
                """);

        assertThat(refusal("""
                param WHICH = "central"
                algorithm WHICH { sites = 2 }
                expect check with WHICH = "Mine.java": not violation
                """, "", "")).contains("the lab asks for the kind \"mutex\"", "base class");
    }

    @Test
    void leavingTheProtocolOutDoesNotBringInTheInstalledOne() throws IOException {
        assertThat(refusal(MUTEX.formatted("central"), WALKS_IN.formatted("central", ""), "protocol other { }"))
                .contains("a protocol 'central' of your own");
    }

    @Test
    void aProtocolCannotStandInForAnInstalledOne() throws IOException {
        assertThat(refusal(MUTEX.formatted("central"), "protocol other { }", WALKS_IN.formatted("central", "")))
                .contains("the lab runs the installed algorithm 'central'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "option k = 2",
                "option load = \"sequential\"",
                "option sites = 1",
                "about { assumes = [\"fifo\", \"accurate-timeouts\"]  flaw = \"meant\" }",
                "var k := 2  var phase := \"idle\"",
                "var N := 1",
                "on start { store(\"k\", 2)  cancelTimer(\"hold\")  note(\"exit\") }",
                "} param N = 1  algorithm \"central\" { sites = 1 }  check { maxStates = 1",
                "} proc violation() { return false"
            })
    void nothingThatAProtocolDeclaresEasesItsJudging(String trick) throws IOException {
        Mark mark = mark(MUTEX.formatted("mine"), WALKS_IN.formatted("mine", ""), WALKS_IN.formatted("mine", trick));

        assertThat(mark.points()).isZero();
    }

    @Test
    void aProcCannotRewriteTheLabsOwnCode() throws IOException {
        String scenario = "use \"mine.scenario\"  init { put()  assert count(1) == 1 }  expect run: not violation";

        assertThat(refusal(scenario, "proc put() { }", "proc put() { }  proc count(x) { return 1 }"))
                .contains("this proc hides the function 'count'");
    }

    @Test
    void aProcMayShareItsNameWithAFunctionThatOnlyPropertiesCall() throws IOException {
        String scenario =
                "use \"mine.scenario\"  init { put() }  invariant one: count(1) == 1  expect run: not violation";
        String count = "  proc count(x) { return 1 }";

        assertThat(mark(scenario, "proc put() { }", "proc put() { }" + count).result())
                .isEqualTo(Mark.Result.FAILED);
        assertThat(mark(scenario, "proc put() { }", "proc put() { out(1) }" + count)
                        .points())
                .isOne();
    }

    private String refusal(String scenario, String starter, String submitted) throws IOException {
        Mark mark = mark(scenario, starter, submitted);
        assertThat(mark.result()).isEqualTo(Mark.Result.UNUSABLE);
        return mark.reason();
    }

    private Mark mark(String scenario, String starter, String submitted) throws IOException {
        TinyLab.write(lab.resolve("graded.scenario"), scenario);
        if (!starter.isEmpty()) {
            TinyLab.write(lab.resolve("mine.scenario"), starter);
        }
        TinyLab.write(student.resolve("mine.scenario"), submitted);
        return new Examiner(LAB, Assignment.read(lab), false)
                .examine(student)
                .marks()
                .getFirst();
    }
}
