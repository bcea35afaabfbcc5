package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Watcher;
import org.synclab.lab.Axis;
import org.synclab.lab.Experiment;
import org.synclab.lab.Shard;
import org.synclab.lab.Sweep;
import org.synclab.lab.SweepResult;

class SweepTest {
    @Test
    void seedsCountUpFromEachCombinationsOwn() {
        Experiment experiment = Gossip.LAB.load("param S = 1 algorithm \"shout\" {} run { seed = S }");

        SweepResult result =
                new Sweep(experiment, List.of(Axis.parse("S=10,20", experiment)), 2, Shard.ALL).run(Watcher.NONE);

        assertThat(result.samples()).map(SweepResult.Sample::seed).containsExactly(10L, 11L, 20L, 21L);
    }
}
