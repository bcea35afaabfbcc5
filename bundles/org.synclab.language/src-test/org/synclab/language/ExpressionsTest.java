package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.language.eval.Compiled;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.eval.Scope;
import org.synclab.language.eval.Term;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.Operators;
import org.synclab.language.value.TupleValue;
import org.synclab.language.value.Undecided;
import org.synclab.language.value.Values;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Call;
import org.synclab.model.NameRef;

class ExpressionsTest {
    /** Knows {@code x}, the context; {@code maybe}, which is undecided; and {@code twice(e)}, evaluated elsewhere. */
    private static final Scope<Long> SCOPE = new Scope<>() {
        @Override
        public Term<Long> name(NameRef name) {
            return switch (name.getName()) {
                case "x" -> Term.of(x -> x);
                case "maybe" -> Term.of(x -> new Undecided("cut short"));
                default -> null;
            };
        }

        @Override
        public Term<Long> call(Call call, ExpressionCompiler<Long> compiler) {
            if (!call.getName().equals("twice")) {
                return null;
            }
            ExpressionCompiler.requireArguments(call, "e");
            Compiled<Long> elsewhere =
                    compiler.compileIn(this, call.getArguments().getFirst());
            return Term.of(x -> elsewhere.evaluate(2 * x));
        }
    };

    private static Object evaluate(String text) {
        return Compiled.of(Syntax.expression(text), Map.of("N", 5L), SCOPE).evaluate(3L);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            1 + 2 * x - -4 ~ 11
            [-1 mod N, -7 / 2, 7 mod -2, -x mod 2] ~ [4, -4, -1, 1]
            [1 + 0.5, 7 / 2.0, -1.5 mod 2, 10000000.0 * 10, -0.0] ~ [1.5, 3.5, 0.5, 100000000.0, 0.0]
            [1 == 1.0, 1 == "1", [1] == [1.0], (1, 2) == [1, 2]] ~ [true, false, true, false]
            ["a" < "b", (2, 9) < (3, 1), [1] < [1, 0]] ~ [true, true, true]
            "n=" + x + [1, "a"] ~ "n=3[1, \\"a\\"]"
            ([1] + [2, x])[2] + (4, 5)[1] ~ 8
            not 1 == 2 and false or true ~ true
            false and 1 / 0 == 1 ~ false
            x == 3 or [][0] ~ true
            [len("😀"), len((1, 2)), abs(-3), floor(-0.5)] ~ [1, 2, 3, -1]
            [min(1, 2.0), max(x, 2), sqrt(4)] ~ [1.0, 3, 2.0]
            [contains([1, 2], 2.0), slice([1, 2, 3], 1, 3), slice([], 0, 0)] ~ [true, [2, 3], []]
            -9223372036854775808 ~ -9223372036854775808
            0..N * 2 ~ 0..10
            forall i in 1..N: exists j in 1..x + 2: i == j ~ true
            forall i in 1..x: exists j in i..x: j > i ~ false
            forall i in 1..200000: i > 0 ~ true
            [forall i in 1..0: false, exists i in x..0: true, exists s in ["a"]: s == "a"] ~ [true, false, true]
            exists i in 1..9: twice(x == i) ~ true
            maybe and false ~ false
            maybe or true ~ true
            forall i in 1..x: maybe and i < 3 ~ false
            """)
    void evaluates(String text, String value) {
        assertThat(Values.literal(evaluate(text))).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "not maybe",
                "maybe and true",
                "false or maybe",
                "maybe == 1",
                "len([maybe]) == 1",
                "maybe or not maybe",
                "exists i in 1..x: maybe"
            })
    void whatIsUndecidedNeverHolds(String text) {
        assertThat(evaluate(text)).isEqualTo(new Undecided("cut short"));
        assertThat(Compiled.of(Syntax.expression(text), Map.of(), SCOPE).holds(3L))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            9223372036854775807 + x ~ overflow
            -9223372036854775808 / -1 ~ overflow
            abs(-9223372036854775808) ~ overflow
            1.0e308 * 10 ~ overflow
            floor(1.0e19) ~ overflow
            x mod 0 ~ division by zero
            1.0 / 0 ~ division by zero
            [1][x] ~ index 3 is outside the list [1], whose indices are 0..0
            slice([1], 1, 0) ~ a slice from index 1 to 0 does not fit
            true + 1 ~ cannot apply '+' to the bool true and the int 1
            "a" < 1 ~ cannot order
            x and true ~ each side of 'and' must be true or false, not the int 3
            sqrt(-1) ~ the argument of sqrt must be 0 or more
            forall i in 0..9223372036854775807: true ~ a range after 'in' may have at most
            forall i in x..999999: forall j in x..999999: true ~ forall, exists and comprehensions may make at most
            """)
    void runTimeErrorsStartWithTheLine(String text, String problem) {
        assertThatThrownBy(() -> evaluate("\n" + text))
                .isInstanceOf(EvaluationException.class)
                .hasMessageStartingWith("line 2: " + problem);
    }

    @Test
    void mistakesAreFoundWhenCompiling() {
        assertThatThrownBy(() -> evaluate("forall i in 1..0: n")).hasMessageContaining("did you mean 'N'?");
        assertThatThrownBy(() -> evaluate("twice(1, 2)")).hasMessageContaining("twice(e) takes 1 argument, not 2");
        assertThatThrownBy(() -> evaluate("exists i in 1..x: twice(i == 1)")).hasMessageContaining("constant range");
    }

    @Test
    void valuesCannotGrowWithoutBound() {
        for (Function<Object, Object> grow : List.<Function<Object, Object>>of(
                value -> Values.listOf(value, value),
                value -> TupleValue.of(value, 1L),
                value -> Operators.apply(BinaryOperator.ADD, value, value))) {
            assertThatThrownBy(() ->
                            Stream.iterate((Object) "a", grow::apply).limit(200).toList())
                    .isInstanceOf(EvaluationException.class)
                    .hasMessageContaining("at most");
        }
    }

    @Test
    void assigningAnElementLeavesTheOldListAlone() {
        List<Object> before = Values.listOf(1L, 2L);
        assertThat(Operators.withElement(before, 1L, "b")).isEqualTo(List.of(1L, "b"));
        assertThat(before).isEqualTo(List.of(1L, 2L)).hasSameHashCodeAs(List.of(1L, 2L));
    }

    @Test
    void aListIsTheSameHoweverItWasBuilt() {
        List<Object> plain = new ArrayList<>();
        Object list = Values.listOf();
        Random random = new Random(1);
        while (plain.size() < 34_000) {
            List<Object> more = random.longs(1 + random.nextInt(3)).boxed().collect(Collectors.toList());
            plain.addAll(more);
            list = Operators.apply(BinaryOperator.ADD, list, Values.list(more));
            int index = random.nextInt(plain.size());
            plain.set(index, "ab");
            list = Operators.withElement(list, (long) index, "ab");
            if (plain.size() < 1100 || plain.size() > 33_990) {
                assertThat(list).isEqualTo(Values.list(plain)).isEqualTo(plain).hasSameHashCodeAs(plain);
            }
        }
        assertThat(Values.weight(list)).isEqualTo(plain.size() + 2 * Collections.frequency(plain, "ab"));
    }
}
