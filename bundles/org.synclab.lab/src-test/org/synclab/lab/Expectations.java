package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.synclab.engine.Watcher;

/** Lets a test say what it expects in the scenario's own words. */
public final class Expectations {
    private Expectations() {}

    /** Asserts that the scenario has expectations, and that all hold. */
    public static void assertMet(Lab lab, String scenario) {
        List<Judgement> judgements = lab.load(scenario).judge(Watcher.NONE);
        assertThat(judgements).isNotEmpty();
        assertThat(judgements.stream()
                        .filter(judgement -> !judgement.passed())
                        .map(judgement -> "line " + judgement.goal().line() + ": " + judgement.reason()))
                .as(scenario)
                .isEmpty();
    }

    /** Checks the scenario, which must fail, and gives the reason of the first counterexample. */
    public static String firstFault(Experiment experiment) {
        return experiment
                .check(experiment.checkRequest(), Watcher.NONE)
                .counterexamples()
                .getFirst()
                .ending()
                .reason();
    }
}
