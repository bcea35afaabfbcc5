package org.synclab.mutex;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Options;
import org.synclab.protocol.Review;
import org.synclab.protocol.Span;

/**
 * Reads the option {@code quorums}, for algorithms that ask only some sites: {@code "grid"}, {@code "plane"}, or a
 * list with each site's list. The algorithm declares it, as a {@code SITE_SETS} option with those two choices.
 */
public final class Quorums {
    private static final String OPTION = "quorums";

    private Quorums() {}

    /** That site's quorum, in order. The options must have passed {@link #review}. */
    public static List<Integer> of(Options options, int site) {
        int sites = options.integer("sites");
        IntStream members;
        if (options.isList(OPTION)) {
            members = options.siteSets(OPTION).get(site - 1).stream().mapToInt(Integer::intValue);
        } else if (options.is(OPTION, "plane")) {
            members = ProjectivePlane.withPoints(sites).lineThrough(site);
        } else {
            members = rowAndColumn(sites, site);
        }
        return members.distinct().sorted().boxed().toList();
    }

    /**
     * Refuses quorums that cannot be used, warns of two that do not meet, and reports K (the size of a quorum) and D
     * (how many quorums a site is in).
     *
     * @return every site's quorum, or an empty list if they were refused
     */
    public static List<List<Integer>> review(Options options, Review review) {
        int sites = options.integer("sites");
        Optional<String> fault =
                options.isList(OPTION) ? faultOfLists(options.siteSets(OPTION), sites) : faultOfSize(options, sites);
        if (fault.isPresent()) {
            review.error(OPTION, fault.get());
            return List.of();
        }
        List<List<Integer>> quorums = IntStream.rangeClosed(1, sites)
                .mapToObj(site -> of(options, site))
                .toList();
        if (options.isList(OPTION)) {
            warnIfDisjoint(quorums, review);
        }
        int[] memberships = new int[sites];
        quorums.forEach(quorum -> quorum.forEach(member -> memberships[member - 1]++));
        review.fact("K", range(quorums.stream().mapToInt(List::size)));
        review.fact("D", range(IntStream.of(memberships)));
        return quorums;
    }

    /** The last row may be short. Two sites still meet, since they share that row or one of them has a full one. */
    private static IntStream rowAndColumn(int sites, int site) {
        int width = (int) Math.ceil(Math.sqrt(sites));
        int column = (site - 1) % width;
        int rowStart = site - column;
        return IntStream.concat(
                        IntStream.range(rowStart, rowStart + width),
                        IntStream.range(0, width).map(row -> row * width + column + 1))
                .filter(member -> member <= sites);
    }

    private static Optional<String> faultOfSize(Options options, int sites) {
        if (!options.is(OPTION, "plane") || ProjectivePlane.pointsAtMost(sites) == sites) {
            return Optional.empty();
        }
        return Optional.of("no projective plane with " + sites + " sites is known; the nearest have "
                + ProjectivePlane.pointsAtMost(sites) + " and " + ProjectivePlane.pointsAbove(sites)
                + " sites, and \"grid\" fits any number");
    }

    private static Optional<String> faultOfLists(List<List<Integer>> quorums, int sites) {
        if (quorums.size() != sites) {
            return Optional.of("quorums needs one list for each of the " + sites + " sites, but has " + quorums.size());
        }
        for (int site = 1; site <= sites; site++) {
            for (int member : quorums.get(site - 1)) {
                if (member < 1 || member > sites) {
                    return Optional.of("the quorum of site " + site + " names site " + member
                            + ", but the sites are 1 to " + sites);
                }
            }
        }
        return Optional.empty();
    }

    private static void warnIfDisjoint(List<List<Integer>> quorums, Review review) {
        for (int a = 0; a < quorums.size(); a++) {
            Set<Integer> members = new TreeSet<>(quorums.get(a));
            for (int b = a + 1; b < quorums.size(); b++) {
                if (Collections.disjoint(members, quorums.get(b))) {
                    review.warn(
                            OPTION,
                            "the quorums of sites " + (a + 1) + " and " + (b + 1)
                                    + " are disjoint, so both can be inside at once");
                    return;
                }
            }
        }
    }

    private static String range(IntStream values) {
        IntSummaryStatistics range = values.summaryStatistics();
        return new Span(range.getMin(), range.getMax()).toString();
    }
}
