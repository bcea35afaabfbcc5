package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.trace.Choice;

/** What becomes of a finding before it counts. */
class CounterexamplesTest {
    private static final String SHOUT = "algorithm \"shout\" { sites = 3 } ";

    /** It only claims to be a reduction. */
    private static final Reduction FANCY = new Reduction("fancy", Set.of(), (world, chooser) -> new Reduction.Guide() {
        @Override
        public boolean normalise(IntArrayList snapshot) {
            return true;
        }
    });

    @Test
    void whatOnlyTheSearchSawIsNoFindingAndNoPass() {
        Model model = new Blind(model(SHOUT), model(SHOUT + "invariant calm: inflight(_) != 1"), List.of(FANCY));
        Query.Builder query = Query.builder().keepGoing(true).starvation(true).quickStates(0);

        Findings findings = Checker.check(model, query.build(), Watcher.NONE);

        assertThat(findings.stop()).isEqualTo(Stop.UNCONFIRMED);
        assertThat(List.of(findings.hasViolation(), findings.hasDeadlock(), findings.hasStarvation()))
                .containsOnly(Answer.OPEN);
        assertThatThrownBy(() -> Checker.check(model, query.plain(true).build(), Watcher.NONE))
                .isInstanceOf(UncheckableException.class)
                .hasMessageContaining("does not happen again");
    }

    /** With a loss too many, or a timer that fires too early, these would fail where they do not, or sooner than they can. */
    @ParameterizedTest
    @ValueSource(
            strings = {"faults = 2", "faults = 3", "faults = 2  crashes = 1", "faults = 1  crashes = 1  restarts = true"
            })
    void huntingAndShrinkingKeepToWhatACheckAllows(String faults) {
        Model model = model("algorithm \"insist\" { sites = 3 }  invariant calm: inflight(\"News\") <= 2"
                + " network { loss = 0.5  timeouts = \"accurate\" " + faults + " }");
        Query query = Query.builder().keepGoing(true).plain(true).build();

        Findings all = Checker.check(model, query, Watcher.NONE);
        Findings hunted = Checker.hunt(model, query, 1, new Checker.Share(20_000, 1, 1), Watcher.NONE);

        assertThat(hunted.violations().keySet()).isEqualTo(all.violations().keySet());
        assertThat(hunted.deadlock() == null).isEqualTo(all.deadlock() == null);
        if (hunted.deadlock() instanceof List<Choice> run) {
            assertThat(run.size())
                    .isBetween(all.deadlock().size(), all.deadlock().size() + 2);
        }
    }

    @Test
    void aSmallCheckPaysNothingForTheHuntAndKeepsItsShortestRun() {
        Findings findings = Checker.checkAndSample(
                model(SHOUT + "network { loss = 0.5 }"), Query.builder().build(), 1, Watcher.NONE);

        assertThat(findings.hasDeadlock()).isEqualTo(Answer.YES);
        assertThat(findings.huntedSteps()).isZero();
        assertThat(findings.shrunk()).isFalse();
    }

    @Test
    void theHuntOvertakesASearchAtTheSameStateWhateverTheThreads() {
        Model plane = model("algorithm \"maekawa-textbook\" { sites = 7  quorums = \"plane\" }");
        Query.Builder query = Query.builder().quickStates(3_000);

        Findings alone = Checker.checkAndSample(plane, query.threads(1).build(), 1, Watcher.NONE);

        assertThat(alone.stop()).isEqualTo(Stop.FOUND);
        assertThat(alone.shrunk()).isTrue();
        assertThat(Checker.checkAndSample(plane, query.threads(4).build(), 1, Watcher.NONE))
                .isEqualTo(alone);
    }

    private static Model model(String scenario) {
        return Gossip.LAB.load(scenario).model();
    }
}
