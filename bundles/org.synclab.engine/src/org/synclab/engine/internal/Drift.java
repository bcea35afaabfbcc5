package org.synclab.engine.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.trace.Choice;

/**
 * Tests whether a round of steps can repeat for ever although it raises stamps. While each comparison comes out the same, a
 * round makes each stamp from one of those before it by a fixed raise. So if two rounds raise the stamps alike, all do, and
 * each gap changes by the same amount in every round. It is then enough that only such gaps change as no step can see across,
 * and that they widen.
 */
final class Drift {
    private Drift() {}

    /** Takes the round twice from the world's state, with the script that is its chooser. */
    static boolean repeats(World world, Script script, List<Choice> round) {
        int length = round.size();
        List<World.Stamps> seen = new ArrayList<>(List.of(world.stamps()));
        // A step's text holds its stamps, but its place among the enabled steps is the same in each round.
        int[] places = new int[length];
        for (int i = 0; i < 2 * length; i++) {
            Choice choice = round.get(i % length);
            List<Step> steps = world.enabled();
            if (i < length) {
                places[i] = steps.stream()
                        .map(step -> step.choice(choice.draws()))
                        .toList()
                        .indexOf(choice);
            }
            int place = places[i % length];
            if (place < 0
                    || place >= steps.size()
                    || !script.play(choice.draws(), () -> world.apply(steps.get(place)))) {
                return false;
            }
            seen.add(world.stamps());
            Lasso.normalise(world);
            if (i + 1 >= length
                    && !seen.getLast().order().equals(seen.get(i + 1 - length).order())) {
                return false;
            }
        }
        long reach = seen.stream().mapToLong(World.Stamps::reach).max().orElse(0);
        return risesAlike(
                        seen.getFirst().times(),
                        seen.get(length).times(),
                        seen.getLast().times())
                && IntStream.rangeClosed(0, length)
                        .allMatch(i -> onlyWidens(
                                seen.get(i).times(), seen.get(i + length).times(), reach));
    }

    private static boolean risesAlike(long[] first, long[] second, long[] third) {
        return IntStream.range(0, first.length).allMatch(i -> second[i] - first[i] == third[i] - second[i]);
    }

    private static boolean onlyWidens(long[] before, long[] after, long reach) {
        return IntStream.range(1, before.length).allMatch(i -> {
            long gap = before[i] - before[i - 1];
            long later = after[i] - after[i - 1];
            return later == gap || later > gap && gap > reach;
        });
    }
}
