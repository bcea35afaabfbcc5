package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.synclab.language.value.RangeValue;
import org.synclab.model.Expectation;

class ParamsTest {
    private final ScenarioFile file = Samples.parse("""
            param N = 3
            param twice = 2 * N
            param loss = 0.5
            param name = "a"
            param think = 0..10
            param xs = [1]
            expect run with N = N + 1, loss = twice: true
            expect run with N = "many": true
            """).orThrow();

    @Test
    void definesAreReadAsTheDefaultsTypeAndLaterParamsFollow() {
        Params params = Params.of(file, Map.of("N", "-7", "loss", "1", "name", "1 + x", "think", "4", "xs", "[2, 3]"));
        assertThat(params.values().values())
                .containsExactly(-7L, -14L, 1.0, "1 + x", new RangeValue(4, 4), List.of(2L, 3L));
        assertThat(Params.of(file, params.defines()).values()).isEqualTo(params.values());
        assertThat(Params.of(file, Map.of("name", "\"b\"")).values()).containsEntry("name", "b");
    }

    @Test
    void withWinsOverDefinesAndSeesItsOwnEarlierValues() {
        Params params = Params.of(file, Map.of("N", "5"))
                .with(file.all(Expectation.class).getFirst().getOverrides());
        assertThat(params.values())
                .containsEntry("N", 6L)
                .containsEntry("twice", 12L)
                .containsEntry("loss", 12.0);
    }

    @Test
    void mistakesAreLocated() {
        assertThatThrownBy(() -> Params.of(file, Map.of("los", "1")))
                .hasMessageStartingWith("t.scenario:3:7: error: unknown param 'los' in -D; did you mean 'loss'?");
        assertThatThrownBy(() -> Params.of(file, Map.of("N", "2.5")))
                .hasMessageStartingWith("t.scenario:1:7: error: param 'N' takes an int, like its default 3, not '2.5'");
        assertThatThrownBy(() -> Params.of(file)
                        .with(file.all(Expectation.class).getLast().getOverrides()))
                .hasMessageStartingWith("t.scenario:8:21: error: param 'N' takes an int");
        assertThatThrownBy(() -> Params.of(Samples.parse("param A = 1 / 0")))
                .hasMessageStartingWith("t.scenario:1:13: error: division by zero");
    }
}
