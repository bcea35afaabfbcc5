package org.synclab.mutex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Options;
import org.synclab.protocol.Review;

class QuorumsTest {
    private final List<String> said = new ArrayList<>();

    private final Review review = new Review() {
        @Override
        public void error(String option, String message) {
            said.add("error: " + message);
        }

        @Override
        public void warn(String option, String message) {
            said.add("warning: " + message);
        }

        @Override
        public void ignore(String option, String reason) {
            said.add("ignored: " + option);
        }

        @Override
        public void fact(String name, String value) {
            said.add(name + " = " + value);
        }

        @Override
        public void assume(Assumption assumption) {
            said.add(assumption.statement());
        }

        @Override
        public void cost(double least, double most) {
            said.add("cost");
        }
    };

    @Test
    void gridsOfEverySizeMeetAndContainTheirOwnSite() {
        IntStream.rangeClosed(1, 70).forEach(sites -> assertCoterie(quorums(sites, "grid"), sites));
    }

    @Test
    void aSquareGridHasQuorumsOfTwiceItsSideLessOne() {
        assertThat(quorums(16, "grid").get(5)).containsExactly(2, 5, 6, 7, 8, 10, 14);
        assertThat(said).containsExactly("K = 7", "D = 7");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 7, 8, 9, 11, 16, 25, 27})
    void theLinesOfAPlaneMeetInExactlyOneSite(int order) {
        assertCoterie(quorums(order * order + order + 1, "plane"), 1);
        assertThat(said).containsExactly("K = " + (order + 1), "D = " + (order + 1));
    }

    @ParameterizedTest
    @CsvSource({"2, 1, 3", "10, 7, 13", "43, 31, 57", "111, 91, 133"})
    void anImpossiblePlaneNamesTheNearestSizes(int sites, int below, int above) {
        assertThat(quorums(sites, "plane")).isEmpty();
        assertThat(said).singleElement().asString().startsWith("error").contains(below + " and " + above);
    }

    @Test
    void ownQuorumsMustFitTheSites() {
        quorums(2, List.of(List.of(1L)));
        quorums(2, List.of(List.of(1L), List.of(1L, 3L)));
        assertThat(said)
                .containsExactly(
                        "error: quorums needs one list for each of the 2 sites, but has 1",
                        "error: the quorum of site 2 names site 3, but the sites are 1 to 2");
    }

    @Test
    void disjointQuorumsDrawAWarningAndAreUsed() {
        assertThat(quorums(3, List.of(List.of(2L, 1L, 2L), List.of(2L, 3L), List.of(3L))))
                .containsExactly(List.of(1, 2), List.of(2, 3), List.of(3));
        assertThat(said)
                .containsExactly(
                        "warning: the quorums of sites 1 and 3 are disjoint, so both can be inside at once",
                        "K = 1..2",
                        "D = 1..2");
    }

    private List<List<Integer>> quorums(long sites, Object option) {
        return Quorums.review(new Options(Map.of("sites", sites, "quorums", option)), review);
    }

    private static void assertCoterie(List<List<Integer>> quorums, int mostShared) {
        for (int site = 1; site <= quorums.size(); site++) {
            Set<Integer> own = Set.copyOf(quorums.get(site - 1));
            assertThat(own).contains(site);
            assertThat(quorums.subList(0, site - 1).stream()
                            .map(other -> other.stream().filter(own::contains).count()))
                    .allMatch(shared -> 1 <= shared && shared <= mostShared);
        }
    }
}
