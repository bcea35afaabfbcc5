package org.synclab.protocol.spi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.protocol.Message;

class CodecTest {
    enum Colour {
        RED,
        GREEN
    }

    record Stamp(int time, int site) {}

    record Token(int[] served, Deque<Integer> queue, Colour colour) implements Message {}

    static class State {
        int clock = 3;
        final boolean[] deferred = {false, true};
        Map<String, List<Stamp>> log = new TreeMap<>(Map.of("a", new ArrayList<>(List.of(new Stamp(1, 2)))));
        SortedSet<Stamp> queue = new TreeSet<>(Comparator.comparing(Stamp::time).reversed());
        BitSet seen = BitSet.valueOf(new long[] {5});
        Object anything;
    }

    @Test
    void fieldsComeBackAsIndependentCopies() {
        State original = new State();
        original.queue.add(new Stamp(1, 1));
        Snapshot frozen = Codec.PLAIN.freezeFields(original);
        original.deferred[0] = true;
        original.log.get("a").clear();

        State copy = new State();
        copy.clock = 0;
        Codec.thawFields(frozen, copy);
        copy.queue.add(new Stamp(2, 1));

        assertThat(copy.clock).isEqualTo(3);
        assertThat(copy.deferred).containsExactly(false, true);
        assertThat(copy.log).isEqualTo(Map.of("a", List.of(new Stamp(1, 2))));
        assertThat(copy.queue).containsExactly(new Stamp(2, 1), new Stamp(1, 1));
        assertThat(copy.seen.stream()).containsExactly(0, 2);
    }

    @Test
    void orderCountsOnlyWhereTheCollectionKeepsIt() {
        Set<Integer> grown = new HashSet<>(1024);
        grown.addAll(List.of(17, 2));
        assertThat(Codec.PLAIN.seal(grown))
                .isEqualTo(Codec.PLAIN.seal(new HashSet<>(List.of(2, 17))))
                .hasToString("[2, 17]");
        assertThat(Codec.PLAIN.seal(new LinkedHashSet<>(List.of(1, 2))))
                .isNotEqualTo(Codec.PLAIN.seal(new LinkedHashSet<>(List.of(2, 1))));
    }

    @Test
    void theOrderOfCollidingElementsIsPartOfAFieldsState() {
        State one = new State();
        State other = new State();
        one.anything = new HashSet<>(List.of(1, 17, 2));
        other.anything = new HashSet<>(List.of(2, 1, 17));
        assertThat(Codec.PLAIN.freezeFields(one)).isEqualTo(Codec.PLAIN.freezeFields(other));

        other.anything = new HashSet<>(List.of(17, 1, 2));
        assertThat(Codec.PLAIN.freezeFields(one)).isNotEqualTo(Codec.PLAIN.freezeFields(other));
        Codec.thawFields(Codec.PLAIN.freezeFields(other), one);
        assertThat(one.anything).hasToString("[17, 1, 2]");
    }

    @Test
    void aPayloadKeepsTheMessageAsItWasSent() {
        Token token = new Token(new int[] {1}, new ArrayDeque<>(List.of(2)), Colour.RED);
        Payload payload = Codec.PLAIN.seal(token);
        token.served()[0] = 9;
        ((Token) payload.open()).queue().clear();

        assertThat(payload).hasToString("Token(served=[1], queue=[2], colour=RED)");
        assertThat(Codec.PLAIN.seal(new Stamp(1, 2)))
                .isEqualTo(Codec.PLAIN.seal(new Stamp(1, 2)))
                .isNotEqualTo(Codec.PLAIN.seal(new Stamp(2, 1)));
    }

    static Stream<Object> containers() {
        Stack<Integer> stack = new Stack<>();
        stack.addAll(List.of(2, 1));
        return Stream.of(
                stack,
                new Vector<>(stack),
                new LinkedList<>(stack),
                new PriorityQueue<>(stack),
                Arrays.asList(2, 1),
                new LinkedHashMap<>(Map.of(1, 2)));
    }

    @ParameterizedTest
    @MethodSource("containers")
    void aFieldComesBackWithItsOwnClass(Object container) {
        assertThat(afterRestoring(container))
                .isNotSameAs(container)
                .hasSameClassAs(container)
                .hasToString(container.toString());
    }

    @Test
    void aConstantInAFieldStaysOneAndMayBeShared() {
        for (Collection<Integer> constant : List.of(List.of(1, 2), Set.of(1), Collections.nCopies(2, 1))) {
            Collection<?> restored = (Collection<?>) afterRestoring(constant);
            assertThat(restored).isEqualTo(constant);
            assertThatThrownBy(restored::clear).isInstanceOf(UnsupportedOperationException.class);
            assertThat(afterRestoring(List.of(restored, restored))).isEqualTo(List.of(constant, constant));
        }
    }

    @Test
    void aViewIsSentAsACopyAndKeptAsAView() {
        TreeMap<Integer, Integer> map = new TreeMap<>(Map.of(1, 1, 2, 2));
        assertThat(Codec.PLAIN.seal(map.descendingKeySet()).open())
                .isInstanceOf(TreeSet.class)
                .hasToString("[2, 1]");

        List<?> restored = (List<?>) afterRestoring(List.of(map, map.descendingKeySet()));
        ((Map<?, ?>) restored.getFirst()).remove(2);
        assertThat(restored.getLast()).hasToString("[1]");
        assertThat(map).hasSize(2);
    }

    @Test
    void otherTypesAreRefusedByName() {
        State state = new State();
        state.anything = List.of(Thread.currentThread());
        assertThatThrownBy(() -> Codec.PLAIN.freezeFields(state))
                .hasMessageStartingWith("the field anything holds an object of the class java.lang.Thread");
    }

    @Test
    void aPeerCanNameOnlyPlainClasses() {
        assertThat(Codec.PLAIN.code().named("java.util.List[]")).isEqualTo(List[].class);
        for (Class<?> type : List.of(ProcessBuilder.class, java.util.Timer.class, State.class)) {
            assertThatThrownBy(() -> Codec.PLAIN.code().named(type.getName())).hasMessageContaining("do not mention");
        }
    }

    @Test
    void aLongChainNeedsNoDeepStack() {
        Object[] chain = {};
        for (int i = 0; i < 100_000; i++) {
            chain = new Object[] {chain};
        }
        assertThat(Codec.PLAIN.seal(afterRestoring(chain)))
                .isEqualTo(Codec.PLAIN.seal(chain))
                .asString()
                .contains("[…]");
    }

    @Test
    void aListThatContainsItselfStillDoes() {
        List<Object> loop = new ArrayList<>();
        loop.add(loop);
        Payload payload = Codec.PLAIN.seal(loop);
        List<?> copy = (List<?>) payload.open();

        assertThat(copy.getFirst() == copy).isTrue();
        assertThat(payload).hasToString("[…]");
    }

    private static Object afterRestoring(Object value) {
        State state = new State();
        state.anything = value;
        Codec.thawFields(Codec.PLAIN.freezeFields(state), state);
        return state.anything;
    }
}
