package org.synclab.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceTest {
    /** Stored scenarios name seeds, so these values must never change. */
    @Test
    void oneSeedGivesTheSameDrawsEverywhere() {
        Dice dice = new Dice(1);
        assertThat(LongStream.generate(() -> dice.draw(1, 100)).limit(5)).containsExactly(37L, 95L, 5L, 78L, 22L);
    }

    @Test
    void drawsCoverBothEndsEvenly() {
        Dice dice = new Dice(2);
        Map<Long, Long> counts = Stream.generate(() -> dice.draw(-1, 1))
                .limit(30_000)
                .collect(Collectors.groupingBy(value -> value, Collectors.counting()));
        assertThat(counts)
                .containsOnlyKeys(-1L, 0L, 1L)
                .allSatisfy((value, count) -> assertThat(count).isBetween(9_700L, 10_300L));
    }

    @Test
    void theWidestRangesDoNotOverflow() {
        Dice dice = new Dice(3);
        assertThat(LongStream.generate(() -> dice.draw(-5, Long.MAX_VALUE)).limit(100))
                .allMatch(value -> value >= -5);
        assertThat(LongStream.generate(() -> dice.draw(Long.MIN_VALUE, Long.MAX_VALUE))
                        .limit(100))
                .anyMatch(value -> value < 0)
                .anyMatch(value -> value > 0);
    }
}
