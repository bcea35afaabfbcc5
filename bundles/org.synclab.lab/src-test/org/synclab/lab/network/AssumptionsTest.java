package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Watcher;
import org.synclab.lab.CheckReport;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.RunRequest;
import org.synclab.language.Diagnostic;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** A check of a network assumes nothing that its scenario does not grant. */
class AssumptionsTest {
    /** Site 1 enters at the first echo of two pings. */
    private static final String TWO_PINGS = """
            protected void onRequest() { send(2, new Ping()); send(2, new Ping()); }
            protected void onMessage(int from, Message m) { if (id() == 2) send(1, m); else if (isWaiting()) enter(); }
            """;

    /** It pings for ever, one at a time if timeouts are accurate. */
    private static final String PERSISTENT = """
            protected void onRequest() { onTimer("again"); }
            protected void onTimer(String name) { send(2, new Ping()); setPatientTimer("again", 5); }
            protected void onMessage(int from, Message m) {
                if (id() == 2) send(1, m); else if (isWaiting()) { cancelTimer("again"); enter(); }
            }
            """;

    /** Site 1 says that it is coming, and enters after a while. It is an error if site 2 has not answered by then. */
    private static final String TRUSTING = """
            boolean answered;
            protected void onRequest() { send(2, new Ping()); setPatientTimer("enough", 5); }
            protected void onMessage(int from, Message m) { if (id() == 2) send(1, m); else answered = true; }
            protected void onTimer(String name) { if (!answered) throw new IllegalStateException(); enter(); }
            protected void review(Review review) { review.assume(Assumption.ACCURATE_TIMEOUTS); }
            """;

    private static final String TAKING_TURNS = """
            boolean mine = id() == 1;
            protected void onRequest() { if (mine) enter(); }
            protected void onRelease() { mine = false; send(3 - id(), new Ping()); }
            protected void onMessage(int from, Message m) { mine = true; if (isWaiting()) enter(); }
            """;

    private static final String FIRST_ONLY = "requests = [1, 0]";

    @TempDir
    Path folder;

    @Test
    void anyNumberOfMessagesMayBeLostUnlessTheScenarioBoundsThem() throws IOException {
        assertMet(TWO_PINGS, FIRST_ONLY, """
                param F = 1
                network { loss = 0.9  faults = F }
                expect check: not deadlock
                expect check with F = 2: deadlock
                """);
        assertMet(TWO_PINGS, FIRST_ONLY, "network { loss = 0.001 } expect check: deadlock");
        assertMet(TWO_PINGS, FIRST_ONLY, "network { loss = 0.001  faults = \"any\" } expect check: deadlock");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachMessageMayBeDoubledOnce(boolean fifo) throws IOException {
        assertMet(TWO_PINGS, FIRST_ONLY, "network { duplicate = 0.001  fifo = " + fifo + " }" + """
                expect check: min(messages) == 4 and max(messages) == 6
                expect check: possible(inflight("Ping", 2, 1) == 5) and not possible(inflight("Ping", 1, 2) > 4)
                """);
    }

    @Test
    void lossesEndUnlessAllIsLost() throws IOException {
        assertMet(PERSISTENT, FIRST_ONLY, """
                param LOSS = 0.9
                network { loss = LOSS  timeouts = "accurate" }
                expect check: not starvation and not deadlock and min(entries) == 1
                expect check with LOSS = 1.0: starves(1)
                """);
    }

    @Test
    void aFileCannotGrantItselfAccurateTimeouts() throws IOException {
        Experiment experiment = load(TRUSTING, FIRST_ONLY, "network { delay = 1 }");

        assertThat(experiment.run().trace().ending().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(check(experiment).findings().violations()).isNotEmpty();
        assertThat(experiment.warnings())
                .singleElement()
                .extracting(Diagnostic::message)
                .asString()
                .contains("timeouts = \"accurate\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"SIM", "THREADS"})
    void checksAndRunsHonourAccurateTimeouts(RunRequest.Mode mode) throws IOException {
        Experiment experiment = load(TRUSTING, FIRST_ONLY, "network { delay = 30  timeouts = \"accurate\" }");
        CheckReport report = check(experiment);

        assertThat(experiment.warnings()).isEmpty();
        assertThat(report.foundFault()).isFalse();
        assertThat(report.assumptions()).contains("timeouts are accurate");
        assertThat(experiment
                        .run(experiment.runRequest().withMode(mode), Watcher.NONE)
                        .trace()
                        .ending()
                        .outcome())
                .isEqualTo(Outcome.FINISHED);
    }

    @Test
    void anInstalledAlgorithmMayDeclareThemUntilItsOwnRunsBelieIt() {
        Gossip.assertHolds("""
                param T = "declared"
                param DELAY = 5
                algorithm "rpc" { backups = 1 }
                network { delay = DELAY  timeouts = T }
                at 0 drop "Reply"
                expect check: not violation
                expect check with T = "inaccurate": violated(atMostOnce)
                expect check with DELAY = 20: violated(atMostOnce)
                expect check with DELAY = 20, T = "accurate": not violation
                expect run with DELAY = 20, T = "accurate" seeds 1..50: not violation
                """);
    }

    @Test
    void aSiteNeedNotAskUnlessTheTimelineSaysSo() throws IOException {
        assertMet(
                TAKING_TURNS,
                "",
                "expect check: starves(2) and not deadlock and min(entries) == 2 and finally(entries == 2)");
        assertMet(TAKING_TURNS, "requests = \"forever\"", "expect check: starves(1) and starves(2)");
        assertMet(TAKING_TURNS, "", "at 0 request 2  at 9 request 1  expect check: not starvation");
        assertReplaysAsStarvation(load(TAKING_TURNS, "", "network { fifo = false  duplicate = 0.1 }"));
    }

    @Test
    void aBackgroundTimerHidesNoSuchStarvation() throws IOException {
        assertMet(TAKING_TURNS + """
                protected void onStart() { setBackgroundTimer("beat", 5); }
                protected void onTimer(String name) { if (isWaiting() && id() == 2) send(1, new Ping()); else onStart(); }
                """, "", "expect check: starves(2)");
    }

    @Test
    void aTimerThatIsSetAnewForEverNeedNotFire() throws IOException {
        Experiment experiment = load("""
                protected void onRequest() { onMessage(2, new Ping()); }
                protected void onTimer(String name) { enter(); }
                protected void onMessage(int from, Message m) {
                    if (id() == 2 || isWaiting()) send(from, m);
                    if (isWaiting()) setTimer("calm", 50);
                }
                """, FIRST_ONLY, "run { steps = 500 }");

        assertThat(experiment.run().trace().ending().figures()).containsEntry("entries", 0L);
        assertReplaysAsStarvation(experiment);
    }

    @Test
    void chatterAfterTheLastRequestIsToldAndCounted() throws IOException {
        String chatty = """
                protected void onRequest() { enter(); }
                protected void onRelease() { if (random(LEAST, 1) == 1) send(2, new Ping()); }
                protected void onMessage(int from, Message m) { send(from, m); }
                """;
        CheckReport sometimes = check(load(chatty.replace("LEAST", "0"), FIRST_ONLY, ""));

        assertThat(sometimes.foundFault()).isFalse();
        assertThat(sometimes.headline()).contains("fall quiet");
        assertThat(sometimes.findings().bounds().get("messages").max()).isEmpty();
        assertThat(check(load(chatty.replace("LEAST", "1"), FIRST_ONLY, "")).headline())
                .contains("fall quiet");
        assertThat(check(Gossip.LAB.load("algorithm \"central\" { requests = \"forever\" }"))
                        .headline())
                .doesNotContain("quiet");
    }

    @Test
    void aTimelineThatSilencesRequestsDrawsAWarning() {
        assertThat(Gossip.LAB
                        .load("algorithm \"central\" { requests = 2 } at 0 request 1")
                        .warnings())
                .extracting(Diagnostic::message)
                .containsExactly("'requests' has no effect, because the timeline says who requests and when");
        assertThat(Gossip.LAB.load("algorithm \"central\" { } at 0 request 1").warnings())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"faults = \"all\"", "faults = -1", "timeouts = \"exact\"", "timeouts = true"})
    void aWrongSettingIsNamed(String setting) {
        assertThatThrownBy(() -> Gossip.LAB.load("algorithm \"central\" { } network { " + setting + " }"))
                .hasMessageContaining("'" + setting.split(" ")[0] + "' must be");
    }

    private static void assertReplaysAsStarvation(Experiment experiment) {
        List<Trace> found =
                experiment.check(experiment.checkRequest().goingOn(), Watcher.NONE).counterexamples().stream()
                        .filter(trace -> trace.ending().cycle() != null)
                        .toList();
        assertThat(found)
                .isNotEmpty()
                .allSatisfy(trace -> assertThat(experiment
                                .replay(trace, false, Watcher.NONE)
                                .run()
                                .trace()
                                .ending()
                                .cycle())
                        .isEqualTo(trace.ending().cycle()));
    }

    private static CheckReport check(Experiment experiment) {
        return experiment.check(experiment.checkRequest(), Watcher.NONE);
    }

    private void assertMet(String members, String options, String rest) throws IOException {
        assertThat(load(members, options, rest).judge(Watcher.NONE))
                .isNotEmpty()
                .filteredOn(judgement -> !judgement.passed())
                .extracting(Judgement::reason)
                .isEmpty();
    }

    /** A scenario of two sites with those members. */
    private Experiment load(String members, String options, String rest) throws IOException {
        Files.writeString(
                folder.resolve("Mine.java"),
                """
                import org.synclab.mutex.*;
                import org.synclab.protocol.*;
                public class Mine extends MutexSite {
                    record Ping() implements Message {}
                """ + members + (members.contains("onRelease") ? "}" : "protected void onRelease() {} }"));
        Path scenario = Files.writeString(
                folder.resolve("mine.scenario"), "algorithm \"Mine.java\" { sites = 2  " + options + " }\n" + rest);
        return Gossip.LAB.load(scenario, Map.of());
    }
}
