package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AxisTest {
    private final Experiment experiment = new Lab(new Catalog(List.of()))
            .load("param SITES = 1  param PAUSE = 1..2  param LOAD = [1]  param NAME = \"a\"  init { }");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SITES=2..4,8,3     | 2;3;4;8     | true
            SITES = -1 .. 0,   | -1;0        | true
            PAUSE=1..3,5..9    | 1..3;5..9   | false
            LOAD=[1, 2],[3]    | [1, 2];[3]  | false
            NAME=lamport,7     | lamport;7   | false
            """)
    void readsValues(String text, String values, boolean isNumeric) {
        Axis axis = Axis.parse(text, experiment);
        assertThat(axis.values()).containsExactly(values.split(";"));
        assertThat(axis.isNumeric()).isEqualTo(isNumeric);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SITES              | write what to vary as
            SITE=1             | did you mean
            SITES=4..2         | is empty
            SITES=1..999999999 | has more than
            """)
    void refusesWhatCannotBeSwept(String text, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Axis.parse(text, experiment))
                .withMessageContaining(reason);
    }
}
