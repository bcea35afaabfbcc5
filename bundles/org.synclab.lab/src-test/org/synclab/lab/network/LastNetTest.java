package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Model;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.lab.Experiment;
import org.synclab.trace.Choice;
import org.synclab.trace.Outcome;

/** The seeds under a search, tried with a search that is blind: it explores another scenario than the one that runs. */
class LastNetTest {
    private static final String RIGHT = "init { spawn p() } process p() { out(\"a\") in(\"a\") }";

    @Test
    void aFailingRunBecomesTheCounterexample() {
        Experiment wrong =
                Gossip.LAB.load("init { spawn p() } process p() { sleep 3  out(\"a\")  assert random(1, 3) != 2 }");
        Findings findings = sample(wrong, RIGHT, List.of());

        assertThat(findings.tellingSeed()).isPresent();
        assertThat(wrong.simulate(findings.tellingSeed().getAsLong(), Watcher.NONE)
                        .trace()
                        .ending()
                        .outcome())
                .isEqualTo(Outcome.VIOLATION);
        assertThat(outcome(wrong, findings.violations().get("error"))).isEqualTo(Outcome.VIOLATION);
    }

    @Test
    void theScenariosOwnSeedIsAmongThem() {
        String rare = "init { spawn p() } process p() { if random(1, 2000) == 1 { in(\"never\") } }";
        Experiment any = Gossip.LAB.load(rare);
        long seed = 0;
        while (!any.simulate(++seed, Watcher.NONE).trace().ending().isFailure()) {
            assertThat(seed).isLessThan(100_000);
        }

        assertThat(sample(any, RIGHT, List.of()).deadlock()).isNull();
        assertThat(outcome(
                        any,
                        sample(Gossip.LAB.load(rare + " run { seed = " + seed + " }"), RIGHT, List.of())
                                .deadlock()))
                .isEqualTo(Outcome.DEADLOCK);
    }

    @Test
    void aRunBeyondTheStatedFaultsIsNone() {
        String lossy = "algorithm \"shout\" { } network { loss = 0.9  faults = %d }";
        String sound = "algorithm \"shout\" { }";

        assertThat(sample(Gossip.LAB.load(lossy.formatted(0)), sound, List.of()).deadlock())
                .isNull();
        assertThat(sample(Gossip.LAB.load(lossy.formatted(1)), sound, List.of()).deadlock())
                .isNotNull();
    }

    @Test
    void boundsAndProbesAreCorrectedToo() {
        Query.Probe threeSites =
                new Query.Probe(true, (world, figures) -> world.scene().actors().size() == 3);
        Findings findings = sample(
                Gossip.LAB.load("algorithm \"shout\" { sites = 3 }"), "algorithm \"shout\" { }", List.of(threeSites));

        assertThat(findings.bounds().get("messages").max()).hasValue(2);
        assertThat(findings.probed().getFirst()).isPresent();
    }

    private static Findings sample(Experiment real, String searched, List<Query.Probe> probes) {
        Model blind = new Blind(real.model(), Gossip.LAB.load(searched).model(), List.of());
        Query query = Query.builder()
                .starvation(true)
                .figures(blind.figures())
                .probes(probes)
                .maxStates(1_000)
                .threads(1)
                .build();
        return Checker.checkAndSample(blind, query, real.runRequest().seed(), Watcher.NONE);
    }

    private static Outcome outcome(Experiment experiment, List<Choice> run) {
        return Replay.of(run, experiment.model(), experiment.run().trace().origin(), "")
                .run()
                .trace()
                .ending()
                .outcome();
    }
}
