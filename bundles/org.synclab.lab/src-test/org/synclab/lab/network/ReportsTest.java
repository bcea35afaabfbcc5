package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.charts.report.PlainText;
import org.synclab.charts.report.Story;
import org.synclab.engine.Watcher;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.language.Limits;
import org.synclab.trace.Ending;
import org.synclab.trace.Sentence;
import org.synclab.trace.Trace;

/** What checks and replays say about what they found. */
class ReportsTest {
    private static final String RACE = """
            space { wake = "race" }
            init { out("lock") spawn rival(1) spawn rival(2) %s }
            process rival(i) { loop forever in("lock") critical { } out("lock") end loop }
            process bystander() { out("here") }
            """;

    @ParameterizedTest
    @CsvSource({"max(overtakes) < 3, overtakes", "not possible(messages < 0), messages"})
    void aFigureThatMakesTheStatesEndlessIsNamed(String condition, String figure) {
        List<Judgement> judgements = Gossip.LAB
                .load("algorithm \"central\" { requests = \"forever\" } at 0 drop \"Request\""
                        + " check { maxStates = 20000 } expect check: " + condition)
                .judge(Watcher.NONE);

        assertThat(judgements.getFirst().reason()).contains("the figure " + figure + " keeps growing (it has reached ");
    }

    @Test
    void aReplayConfirmsStarvationOnlyIfTheCycleIsFairAndStarvesTheOneNamed() {
        Experiment race = Gossip.LAB.load(RACE.formatted(""));
        Trace trace = counterexample(race);
        Ending ending = trace.ending();
        Ending.Cycle swapped = new Ending.Cycle(ending.cycle().firstStep(), "rival(2)");

        assertThat(ending.cycle().starving()).isEqualTo("rival(1)");
        assertThat(replayed(race, trace)).isEqualTo("Starvation");
        assertThat(replayed(Gossip.LAB.load(RACE.formatted("spawn bystander()")), trace))
                .isEqualTo("Unfinished");
        assertThat(replayed(race, trace.endingIn(ending.explained(List.of(Sentence.of("")), swapped))))
                .isEqualTo("Unfinished");
    }

    @Test
    void aStoryTellsWhatHappensToSitesAtTheStart() {
        Trace trace = Gossip.LAB
                .load("algorithm \"central\" { requests = [0, 1, 0] } at 0 crash 1")
                .run()
                .trace();

        assertThat(Story.of(trace).steps().stream().map(PlainText::line))
                .hasSize(3)
                .first()
                .isEqualTo("  0. site 1 crashes");
    }

    @Test
    void onlySoManyWarningsAreReported() {
        String lines = " at 1 drop \"Newz\"".repeat(200);

        assertThat(Gossip.LAB.load("algorithm \"insist\" {}" + lines).warnings())
                .hasSize(Limits.DIAGNOSTICS);
    }

    @Test
    void tooManyExpectationsAreRefusedAtTheFirstThatIsOver() {
        Experiment experiment = Gossip.LAB.load("expect run: true\n".repeat(1001));

        assertThatThrownBy(() -> experiment.judge(Watcher.NONE))
                .hasMessageStartingWith(
                        "untitled.scenario:1001:1: error: a scenario may have 1000 expect lines at most");
    }

    @Test
    void aParamThatHidesAFigureOrVerdictInAConditionDrawsAWarning() {
        Experiment experiment = Gossip.LAB.load("""
                param entries = 3  param deadlock = false  param time = 1
                algorithm "central" { sites = entries }
                expect run seeds 1..time: entries == 3
                expect check: max(entries) == 3 and not deadlock
                """);

        experiment.validateExpectations();

        assertThat(experiment.warnings())
                .map(warning -> warning.line() + " " + warning.span().text())
                .containsExactly("3 entries", "4 deadlock");
    }

    private static Trace counterexample(Experiment experiment) {
        return experiment
                .check(experiment.checkRequest(), Watcher.NONE)
                .counterexamples()
                .getFirst();
    }

    private static String replayed(Experiment experiment, Trace trace) {
        return experiment
                .replay(trace, true, Watcher.NONE)
                .run()
                .trace()
                .ending()
                .headline();
    }
}
