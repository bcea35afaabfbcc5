package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.assertReplays;
import static org.synclab.linda.Programs.example;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.engine.Stepper;

/** Every way of driving a Linda example gives a trace that replays. */
class LindaExamplesTest {
    private static final String ALL = "org.synclab.linda.Programs#exampleNames";

    @ParameterizedTest
    @MethodSource(ALL)
    void onlyTheForgottenEqualsSignDrawsAWarning(String name) throws IOException {
        Specimen example = example(name, Map.of());

        assertThat(example.warnings()).hasSize(name.endsWith("no-equals") ? 1 : 0);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void itsRunsAndCounterexamplesReplay(String name) throws IOException {
        Specimen example = example(name, Map.of());
        assertReplays(example, example.run().trace());
        Programs.check(example);
    }

    @ParameterizedTest
    @MethodSource(ALL)
    void canBeSteppedThroughEveryListedMove(String name) throws IOException {
        Specimen example = example(name, Map.of());
        Stepper stepper = example.stepper();
        for (int step = 0; step < 40 && !stepper.hasEnded(); step++) {
            List<Stepper.Move> moves = stepper.moves();
            stepper.take(moves.get(step * 7 % moves.size()));
        }
        assertReplays(example, stepper.trace());
    }
}
