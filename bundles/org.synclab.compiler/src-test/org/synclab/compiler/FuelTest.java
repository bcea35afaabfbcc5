package org.synclab.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.protocol.spi.Fuel;

@Timeout(value = 50, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuelTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "int f(int n) { while (true) {} }",
                "int f(int n) { do { n++; n--; } while (n == 0); return n; }",
                "int f(int n) { for (;;) switch (n) { case 0: continue; case 1: continue; default: continue; } }",
                "int f(int n) { return f(n); }",
                "int f(int n) { return IntStream.of(n).map(this::f).sum(); }",
                "class Node { Node next = new Node(); } int f(int n) { new Node(); return 0; }",
                "int f(int n) { return (int) IntStream.iterate(0, i -> true, i -> i).count(); }",
                "int f(int n) { return (int) LongStream.range(0, Long.MAX_VALUE).sum(); }",
                "int f(int n) { for (String s = \"\"; ; ) s += n; }",
                "int f(int n) { try { while (true) {} } catch (Throwable t) { return 0; } }",
                "int f(int n) { try { return f(n); } catch (Error e) { return 0; } }",
                "@SuppressWarnings(\"finally\") int f(int n) { try { while (true) {} } finally { return 0; } }"
            })
    void stopsWhatNeverEndsAndNamesTheLine(String members) throws Exception {
        IntUnaryOperator function = Students.function(members);

        assertThatExceptionOfType(Fuel.Exhausted.class)
                .isThrownBy(() -> function.applyAsInt(0))
                .satisfies(failure -> assertThat(Arrays.stream(failure.getStackTrace())
                                .filter(frame -> "Mine.java".equals(frame.getFileName()))
                                .findFirst())
                        .map(StackTraceElement::getLineNumber)
                        .contains(3));
    }

    @Test
    void theRecursionLimitIsExactOnEveryThread() throws Exception {
        IntUnaryOperator depth = Students.function("int f(int n) { return n == 1 ? 1 : 1 + f(n - 1); }");

        assertThat(IntStream.range(0, 200).parallel().map(i -> depth.applyAsInt(Fuel.MAX_DEPTH)))
                .containsOnly(Fuel.MAX_DEPTH);
        assertThatExceptionOfType(Fuel.Exhausted.class).isThrownBy(() -> depth.applyAsInt(Fuel.MAX_DEPTH + 1));
    }

    @Test
    void caughtExceptionsDoNotAddUpToADeepRecursion() throws Exception {
        IntUnaryOperator caught = Students.function("""
                record Even(int n) { Even { if (n % 2 != 0) throw new IllegalArgumentException(); } }
                Even even(int n) { return new Even(n > 0 ? n : -n); }
                int f(int n) {
                    int odd = 0;
                    for (int i = 0; i < n; i++) {
                        try { even(i); } catch (IllegalArgumentException e) { odd++; } finally { n += 0; }
                    }
                    return odd;
                }
                """);

        assertThat(caught.applyAsInt(4000)).isEqualTo(2000);
    }

    @Test
    void meteredPatternsAndConstructorsStillWork() throws Exception {
        IntUnaryOperator function = Students.function("""
                sealed interface Shape {}
                record Square(int side) implements Shape { Square() { this(new Dot().size() > 0 ? 3 : 4); } }
                record Dot() implements Shape { int size() { return 1; } }
                int f(int n) {
                    Shape shape = n > 0 ? new Square() : new Dot();
                    return switch (shape) {
                        case Square(int side) when side > n -> side * side;
                        case Square square -> -1;
                        case Dot dot -> dot.size();
                    };
                }
                """);

        assertThat(IntStream.of(0, 1, 5).map(function)).containsExactly(1, 9, -1);
    }

    @Test
    void assertStatementsAreOn() throws Exception {
        IntUnaryOperator function = Students.function("int f(int n) { assert n > 0 : \"why\"; return n; }");

        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(() -> function.applyAsInt(0))
                .withMessage("why");
    }
}
