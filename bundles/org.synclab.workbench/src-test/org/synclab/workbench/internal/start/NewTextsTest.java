package org.synclab.workbench.internal.start;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Watcher;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
import org.synclab.language.SourceText;
import org.synclab.mutex.MutexSite;
import org.synclab.rpc.RpcClient;

class NewTextsTest {
    private final Lab lab = new Lab(Catalog.fromClassPath());

    @Test
    void aNewScenarioOfEveryRightAlgorithmMeetsItsExpectation() {
        assertThat(lab.catalog().siteBases()).contains(MutexSite.class, RpcClient.class);
        for (AlgorithmInfo algorithm : lab.catalog().algorithms()) {
            List<Judgement> judged = lab.load(NewTexts.algorithmScenario("new", algorithm.id(), algorithm))
                    .judge(Watcher.NONE);

            assertThat(judged).as(algorithm.id()).hasSize(1).allMatch(one -> one.passed() || algorithm.isWrong());
        }
    }

    @Test
    void aTitleStaysText() {
        assertThat(lab.load(NewTexts.lindaScenario("100% \"mine\"")).title()).isEqualTo("100% \"mine\"");
    }

    @Test
    void everyCopyOnOfferRunsAsItsOriginalDoes() throws IOException {
        List<AlgorithmInfo> offered = new ArrayList<>();
        for (AlgorithmInfo algorithm : lab.catalog().algorithms()) {
            algorithm.standalone().ifPresent(source -> offered.add(algorithm));
        }
        assertThat(offered).hasSizeGreaterThan(4);
        for (AlgorithmInfo algorithm : offered) {
            String java = NewTexts.copy(algorithm, algorithm.standalone().orElseThrow(), "Mine");
            Experiment copy = lab.load(
                    new SourceText("Mine.scenario", NewTexts.algorithmScenario("Mine", "Mine.java", algorithm)),
                    (from, path) -> new SourceText(path, java),
                    Map.of());
            Experiment original = lab.load(NewTexts.algorithmScenario("new", algorithm.id(), algorithm));

            assertThat(copy.run().trace().steps())
                    .as(algorithm.id())
                    .isEqualTo(original.run().trace().steps());
        }
    }
}
