package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.language.ScenarioException;
import org.synclab.space.LocalSpace;
import org.synclab.space.Tuple;

class TypedOperationTest {
    private final LocalSpace space = new LocalSpace();

    private Optional<Tuple> perform(String text) throws InterruptedException {
        return TypedOperation.parse(text).perform(space, Optional.of(Duration.ZERO));
    }

    @Test
    void whatIsPrintedCanBeTypedAgain() throws InterruptedException {
        Tuple tuple = Tuple.of("a\"\\\n", -3, 1e21, -0.00001, true, Tuple.of(1, "b"), List.of(List.of(), 2));
        assertThat(perform("out" + tuple)).contains(tuple);
        assertThat(perform("in" + tuple)).contains(tuple);
    }

    @Test
    void formalsAndExpressionsMeanWhatTheyDoInAProgram() throws InterruptedException {
        perform("eval(“job”, 2 * 3)");
        assertThat(perform("readp(\"job\", _: float)")).isEmpty();
        assertThat(perform("read(name, n: int)")).contains(Tuple.of("job", 6));
        assertThat(perform("inp(_, 1 + 5)")).contains(Tuple.of("job", 6));
        assertThat(perform("in(_, _)")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "take(1)",
                "out(job)",
                "out(_)",
                "in(x=)",
                "out(1 / 0)",
                "out(1..2)",
                "out(1) out(2)",
                "in(\"a"
            })
    void aMistakeIsALocatedError(String text) {
        assertThatThrownBy(() -> TypedOperation.parse(text))
                .isInstanceOf(ScenarioException.class)
                .hasMessageStartingWith("<operation>:1:");
    }
}
