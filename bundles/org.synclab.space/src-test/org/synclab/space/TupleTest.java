package org.synclab.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TupleTest {
    @Test
    void aCallerCannotChangeATupleOrTemplateAfterwards() {
        List<Object> inner = new ArrayList<>(List.of(1));
        Object[] fields = {"a", new ArrayList<>(List.of(inner))};
        Tuple tuple = Tuple.of(fields);
        Template template = Template.of(fields);
        fields[0] = "b";
        inner.add(2);
        assertThat(tuple).hasToString("(\"a\", [[1]])");
        assertThat(template.matches(tuple)).isTrue();
        assertThatThrownBy(() -> tuple.fields().clear()).isInstanceOf(UnsupportedOperationException.class);
        assertThatThrownBy(() -> ((List<?>) tuple.get(1)).clear()).isInstanceOf(UnsupportedOperationException.class);
    }

    @Test
    void javaTypesWidenAndOthersAreRefused() {
        assertThat(Tuple.of(1, (short) 2, (byte) 3, 0.5f, 'c')).isEqualTo(Tuple.of(1L, 2L, 3L, 0.5, "c"));
        assertThat(Stream.of(1, 0.5f, 'c').map(Formal::typeOf))
                .containsExactly(Formal.INT, Formal.FLOAT, Formal.STRING);
        assertThatThrownBy(() -> Formal.LIST.accepts(new Object())).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Tuple.of("a", null)).hasMessageContaining("null");
        assertThatThrownBy(() -> Tuple.of(new StringBuilder())).hasMessageContaining("StringBuilder");
        assertThatThrownBy(() -> Tuple.of(Formal.ANY)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Template.of(List.of(Formal.ANY))).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void matchingNeedsTheLengthTheTypeAndTheValue() {
        List<Object> values = List.of(1L, 1.0, true, "1", Tuple.of(1), List.of(1L));
        List<Formal> formals = List.of(Formal.INT, Formal.FLOAT, Formal.BOOL, Formal.STRING, Formal.TUPLE, Formal.LIST);
        for (int i = 0; i < values.size(); i++) {
            Tuple tuple = Tuple.of(values.get(i));
            assertThat(Template.of(Formal.ANY).matches(tuple)).isTrue();
            assertThat(Template.of(Formal.ANY, Formal.ANY).matches(tuple)).isFalse();
            for (int j = 0; j < values.size(); j++) {
                assertThat(Template.of(values.get(j)).matches(tuple)).isEqualTo(i == j);
                assertThat(Template.of(formals.get(j)).matches(tuple)).isEqualTo(i == j);
            }
        }
    }

    @Test
    void aConditionNarrowsAndLabelsDoNot() {
        Template even = Template.of(Formal.ANY).where(tuple -> tuple.getLong(0) % 2 == 0);
        assertThat(Stream.of(Tuple.of(1), Tuple.of(2), Tuple.of("throws")).filter(even::matches))
                .containsExactly(Tuple.of(2));
        assertThat(Tuple.of(2).labelled(List.of("byte"))).isEqualTo(Tuple.of(2)).hasSameHashCodeAs(Tuple.of(2));
    }

    @Test
    void theTextIsLindas() {
        assertThat(Template.of("a\"\\\n", Formal.ANY, Formal.INT, 1e10, 0.00001, 0.0, Tuple.of(true, List.of())))
                .hasToString("(\"a\\\"\\\\\\n\", _, _: int, 10000000000.0, 0.00001, 0.0, (true, []))");
    }
}
