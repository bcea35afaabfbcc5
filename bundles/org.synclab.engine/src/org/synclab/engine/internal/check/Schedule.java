package org.synclab.engine.internal.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.synclab.engine.Chooser;
import org.synclab.engine.Dice;
import org.synclab.engine.Step;

/**
 * Picks the steps of one run of a {@link Hunt}, among those that a search would try, and answers their questions. Steps wait
 * in lanes, one for each actor or link, and the lane of the least rank goes first.
 */
final class Schedule implements Chooser {
    private static final long RANKS = 1 << 20;
    private static final int TIES = 64;
    private static final long BEHIND_ALL = 1L << 50;
    private static final int RARITY = 32;
    private static final int MOST_DELAYS = 8;
    private static final int LONGEST_DELAY = 512;

    private final Dice dice;
    private final Style style;
    private final boolean byLink;
    /** How many steps lie between two upsets of the order, on average. */
    private final long calm;

    private final Map<Lane, Long> ranks = new HashMap<>();
    /** Some verbs are rare in a run. Otherwise a fault that may come at any moment would always come at once. */
    private final Map<String, Boolean> rare = new HashMap<>();

    private long delaysLeft;
    private long clock;

    private enum Style {
        /** Each step is as likely as any other. */
        RANDOM,
        /** Lanes have random priorities, and now and then the one that moves drops to the lowest. */
        PRIORITIES,
        /** Lanes take turns, but a few times one is held up for long. */
        DELAYS
    }

    private record Lane(String actor, String peer) {}

    Schedule(long seed) {
        dice = new Dice(seed);
        style = Style.values()[(int) dice.draw(0, Style.values().length - 1)];
        byLink = !oneIn(3);
        calm = 4L << dice.draw(0, 5);
        delaysLeft = dice.draw(1, MOST_DELAYS);
    }

    /** One of the steps, of which there must be some. */
    Step next(List<Step> enabled) {
        clock++;
        Step step = first(enabled);
        if (style == Style.PRIORITIES && oneIn(calm)) {
            ranks.put(laneOf(step), RANKS + clock);
        } else if (style == Style.DELAYS) {
            if (delaysLeft > 0 && oneIn(calm)) {
                delaysLeft--;
                ranks.put(laneOf(step), clock + dice.draw(1, LONGEST_DELAY));
                step = first(enabled);
            }
            ranks.put(laneOf(step), clock);
        }
        return step;
    }

    private Step first(List<Step> enabled) {
        boolean admitsRare = oneIn(RARITY);
        Step first = enabled.getFirst();
        long least = Long.MAX_VALUE;
        for (Step step : enabled) {
            long rank = rankOf(step) * TIES + dice.draw(0, TIES - 1);
            if (!admitsRare && rare.computeIfAbsent(step.verb(), verb -> oneIn(3))) {
                rank += BEHIND_ALL;
            }
            if (rank < least) {
                least = rank;
                first = step;
            }
        }
        return first;
    }

    private long rankOf(Step step) {
        return switch (style) {
            case RANDOM -> dice.draw(0, RANKS);
            case PRIORITIES -> ranks.computeIfAbsent(laneOf(step), lane -> dice.draw(0, RANKS));
            case DELAYS -> ranks.computeIfAbsent(laneOf(step), lane -> clock);
        };
    }

    private Lane laneOf(Step step) {
        return new Lane(step.actor(), byLink ? step.peer() : "");
    }

    private boolean oneIn(long count) {
        return dice.draw(1, count) == 1;
    }

    @Override
    public long draw(long min, long max) {
        return dice.draw(min, max);
    }

    @Override
    public long drawTime(long min, long max) {
        return min;
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return dice.pick(count, meaning);
    }

    @Override
    public boolean allows(String meaning) {
        return oneIn(calm);
    }

    @Override
    public boolean passesTime() {
        return false;
    }
}
