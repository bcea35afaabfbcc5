package org.synclab.network;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Who can send to whom. A site can always send to itself. */
public sealed interface Topology {
    /** The sites to which that one of so many can send, in order. */
    List<Integer> neighbours(int site, int sites);

    /** Whether the one can send to the other, which is another site. */
    default boolean links(int from, int to, int sites) {
        return Collections.binarySearch(neighbours(from, sites), to) >= 0;
    }

    /** A topology that exists for every number of sites. */
    enum Shape implements Topology {
        COMPLETE,
        RING,
        TWO_WAY_RING,
        LINE,
        STAR,
        TREE,
        /** Rows as long as the square root, rounded up. The last may be short. */
        GRID;

        /** What a scenario calls it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public List<Integer> neighbours(int site, int sites) {
            int width = (int) Math.ceil(Math.sqrt(sites));
            IntStream near = switch (this) {
                case COMPLETE -> IntStream.rangeClosed(1, sites);
                case RING -> IntStream.of(site % sites + 1);
                case TWO_WAY_RING -> IntStream.of(site % sites + 1, site == 1 ? sites : site - 1);
                case LINE -> IntStream.of(site - 1, site + 1);
                case STAR -> IntStream.rangeClosed(1, site == 1 ? sites : 1);
                case TREE -> IntStream.of(site / 2, 2 * site, 2 * site + 1);
                case GRID ->
                    IntStream.of(
                            site - width,
                            (site - 1) % width == 0 ? 0 : site - 1,
                            site % width == 0 ? 0 : site + 1,
                            site + width);
            };
            return near.filter(other -> other >= 1 && other <= sites && other != site)
                    .sorted()
                    .distinct()
                    .boxed()
                    .toList();
        }

        @Override
        public boolean links(int from, int to, int sites) {
            return this == COMPLETE || (this == STAR ? from == 1 || to == 1 : Topology.super.links(from, to, sites));
        }
    }

    /**
     * A graph that is given edge by edge.
     *
     * @param ends for each site that has an edge, the other ends in order
     */
    record Edges(Map<Integer, List<Integer>> ends) implements Topology {
        @Override
        public List<Integer> neighbours(int site, int sites) {
            return ends.getOrDefault(site, List.of());
        }
    }
}
