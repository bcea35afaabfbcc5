package org.synclab.mutex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.mutex.internal.MutexLibrary;
import org.synclab.testkit.TestKit;

/** The triangle hides several faults, so the algorithm is checked on every quorum system of three sites. */
class MaekawaQuorumsTest {
    private static final TestKit KIT = TestKit.of(new MutexLibrary());

    @Test
    void everyThreeSiteSystemIsSafeAndServesEveryone() {
        List<List<Integer>> subsets = List.of(
                List.of(1), List.of(2), List.of(3), List.of(1, 2), List.of(1, 3), List.of(2, 3), List.of(1, 2, 3));
        List<List<List<Integer>>> systems = subsets.stream()
                .flatMap(a -> subsets.stream().flatMap(b -> subsets.stream().map(c -> List.of(a, b, c))))
                .filter(system ->
                        system.stream().allMatch(a -> system.stream().noneMatch(b -> Collections.disjoint(a, b))))
                .toList();
        assertThat(systems).hasSize(175);
        systems.forEach(quorums -> KIT.assertPasses("""
                algorithm "maekawa" { sites = 3  quorums = %s }
                network { fifo = false }
                expect check: not violation and not deadlock
                """.formatted(quorums)));
    }

    @Test
    void aSecondRequestIsNotConfusedWithTheFirst() {
        KIT.assertPasses("""
                algorithm "maekawa" { sites = 3  quorums = [[1, 2], [2, 3], [3, 1]]  requests = [1, 1, 2] }
                network { fifo = false }
                expect check: not violation and not deadlock and not starvation
                """);
    }
}
