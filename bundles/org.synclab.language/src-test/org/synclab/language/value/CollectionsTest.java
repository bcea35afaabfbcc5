package org.synclab.language.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.language.Limits;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.language.eval.Compiled;
import org.synclab.language.eval.Scope;

/** Sets, maps, stamps and none. */
class CollectionsTest {
    private static Object value(String text) {
        return Params.evaluate(Syntax.expression(text), Map.of());
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            [{}, {:}, {3, 1, 3}, {2: "b", 1: "a", 2: "c"}, none] ~ [{}, {:}, {1, 3}, {1: "a", 2: "c"}, none]
            [{1, 2} + {2, 100}, {1, 2, 100} - {100, 1}, {1, 2} - {2.0, "a"}] ~ [{1, 2, 100}, {2}, {1}]
            [{1: 2, 3: 4} - {1}, {1: 2, 3: 4} + {3: 5}, {"a": 7}["a"]] ~ [{3: 4}, {1: 2, 3: 5}, 7]
            [[j * j for j in {3, 1}], {j mod 2 for j in 1..5 if j > 1}] ~ [[1, 9], {0, 1}]
            {k: [i for i in 1..k] for k in {2: "x", 0: "y"}} ~ {0: [], 2: [1, 2]}
            {{:}, {}, [], (1, 2), "a", stamp(0), 1.5, 1, 1.0, true, none} ~ {none, true, 1, 1.5, 0, "a", (1, 2), [], {}, {:}}
            [none == none, none == 0, none == stamp(0), {} == {:}, {} == []] ~ [true, false, false, false, false]
            [{1} == {1.0}, {1: 2} == {1: 2.0}, {1, 70} - {70} == {1}, {1} == {2}] ~ [true, true, true, false]
            [len({1, 2}), len({1: 2}), len(2..4), len(4..2)] ~ [2, 1, 3, 0]
            [contains({1}, 1.0), contains({1: 2}, 2), contains({1}, 65), contains({"a"}, "a")] ~ [true, false, false, true]
            [contains(1..3, 3), contains(1..3, 1.5), contains(3..1, 3), contains(1..3, "a")] ~ [true, false, false, false]
            [sum({}), sum(1..100), sum([1, 0.5]), sum({1: 9, 2: 9}), sum(3..1)] ~ [0, 5050, 1.5, 3, 0]
            [min({3, 2}), max([1, 4, 2]), max(1..9), min({"b": 1, "a": 2}), max([1.5, 2])] ~ [2, 4, 9, "a", 2.0]
            [forall j in {1, 2}: j > 0, exists k in {1: 5}: k == 5] ~ [true, false]
            [stamp(1) + 2, max(stamp(1), stamp(4)), min({stamp(2), stamp(3)})] ~ [3, 4, 2]
            [(stamp(1), 2) < (stamp(1), 3), stamp(2) <= stamp(1), stamp(1) + 1 == stamp(2)] ~ [true, false, true]
            """)
    void evaluates(String text, String expected) {
        assertThat(Values.literal(value(text))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            {1} + 2 ~ as in s + {x}
            {1: 2} - 1 ~ as in s - {x}
            {1} < {1, 2} ~ a - b == {}
            {}[1] ~ the empty map is {:}
            {1: 2}[3] ~ has no key 3
            {1..3} ~ {i for i in 1..3}
            {1, 2: 3} ~ either every element has a value
            min({}) ~ is empty
            sum(["a"]) ~ must be a number
            sum(1..9223372036854775807) ~ overflow
            none < 1 ~ cannot order none and the int 1
            [x for x in 3] ~ what follows 'in'
            [x for x in 1..3 if x] ~ true or false
            {[y for y in 1..1000] + [x] for x in 1..1000} ~ at most 1000000 elements
            """)
    void refuses(String text, String message) {
        assertThatThrownBy(() -> value(text)).hasMessageContaining(message);
    }

    @Test
    void aStampIsOpaque() {
        for (String use : List.of(
                "@ - 1",
                "@ + -1",
                "@ + @",
                "@ - @",
                "@ * 2",
                "@ mod 2",
                "@ + 0.5",
                "-@",
                "@ == 1",
                "1 != @",
                "@ < 2",
                "max(@, 1)",
                "abs(@)",
                "floor(@)",
                "sum([@])",
                "[1, 2][@]",
                "1..@",
                "stamp(@)",
                "\"\" + @",
                "\"\" + [@]",
                "(@, 1) == (1, 1)",
                "contains({1}, @)",
                "contains({@: 1}, 1)",
                "contains(1..2, @)")) {
            assertThatThrownBy(() -> value(use.replace("@", "stamp(1)")), use)
                    .hasMessageContaining("a stamp can only be raised");
        }
    }

    @Test
    void aPropertyReadsAStampAsAnInt() {
        Compiled<Boolean> property = Compiled.of(
                Syntax.expression("m[2] - stamp(1) == 4"),
                Map.of("m", value("{stamp(2): stamp(5)}")),
                Scope.<Boolean>empty());
        assertThat(property.holds(true)).isTrue();
    }

    @Test
    void stampsAreMappedAtEveryDepth() {
        String shape = "[1, (stamp(@), none), {stamp(@ + 1)}, {stamp(@): [stamp(@ + 2)]}]";
        assertThat(Values.mapStamps(value(shape.replace("@", "7")), stamp -> new StampValue(stamp.time() - 7)))
                .isEqualTo(value(shape.replace("@", "0")));
    }

    @Test
    void overriddenParamsCanBeGivenAgain() {
        ScenarioFile file = ScenarioFile.parse("t", "param m = {:} param any = none init { }")
                .orThrow();
        Params params = Params.of(file, Map.of("m", "{stamp(1): (stamp(2), [3])}", "any", "\"a\""));
        assertThat(Params.of(file, params.defines()).values()).isEqualTo(params.values());
    }

    @Test
    void setsAndMapsAgreeWithTheJdk() {
        Random random = new Random(1);
        for (int reach : new int[] {8, 70, 400}) {
            TreeMap<Long, Long> expected = new TreeMap<>();
            SetValue set = SetValue.EMPTY;
            MapValue map = MapValue.EMPTY;
            for (long step = 0; step < 1500; step++) {
                long key = random.nextInt(reach) - (reach == 8 ? 0 : 2);
                if (random.nextBoolean()) {
                    expected.put(key, step);
                    set = set.plus(SetValue.of(key));
                    map = map.with(key, step);
                } else {
                    expected.remove(key);
                    set = set.minus(SetValue.of(key));
                    map = map.minus(SetValue.of(key));
                }
                assertThat(set.elements())
                        .isEqualTo(List.copyOf(expected.keySet()))
                        .isEqualTo(map.keys());
                assertThat(map.get(key)).isEqualTo(expected.get(key));
                assertThat(set.contains(key)).isEqualTo(expected.containsKey(key));
                SetValue afresh = SetValue.of(expected.descendingKeySet().toArray());
                assertThat((Object) set).isEqualTo(afresh).hasSameHashCodeAs(afresh);
            }
        }
    }

    @Test
    void aSetThatWasOnceLargeEqualsOneThatNeverWas() {
        assertThat(value("{1, 5, 99} - {99}")).isEqualTo(value("{5, 1}")).hasSameHashCodeAs(value("{5, 1}"));
    }

    /** An unbalanced tree would overflow the stack. */
    @Test
    void aLargeSetCanBeBuiltInOrder() {
        assertThat(value("len({i for i in 1..100000} - {i for i in 2..100000})"))
                .isEqualTo(1L);
    }

    @Test
    void nestingIsLimited() {
        assertThatThrownBy(() -> {
                    Object nested = SetValue.EMPTY;
                    for (int i = 0; i < Limits.VALUE_DEPTH; i++) {
                        nested = i % 2 == 0 ? SetValue.of(nested) : MapValue.of(1L, nested);
                    }
                })
                .hasMessageContaining("nest at most");
    }
}
