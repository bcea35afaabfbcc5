package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 9})
    void togetherTheShardsHaveEachItemOnce(int count) {
        List<Integer> items = IntStream.range(0, 7).boxed().toList();
        assertThat(IntStream.rangeClosed(1, count)
                        .boxed()
                        .flatMap(index -> Shard.parse(index + "/" + count).of(items).stream()))
                .containsExactlyInAnyOrderElementsOf(items);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/4", "5/4", "1/0", "2", "-1/4", "1/99999999999"})
    void refusesAShardThatDoesNotExist(String text) {
        assertThatIllegalArgumentException().isThrownBy(() -> Shard.parse(text)).withMessageContaining("shard");
    }
}
