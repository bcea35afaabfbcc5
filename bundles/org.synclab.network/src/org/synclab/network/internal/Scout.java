package org.synclab.network.internal;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.network.NetworkModel;
import org.synclab.network.Verbs;

/** Takes a few seeded walks to tell which reduction will pay. No verdict depends on its being right. */
public final class Scout {
    private static final int WALKS = 16;
    private static final int CLEAN_ENDS = 2;
    private static final int STEPS = 400;

    private Scout() {}

    /** How the runs seem to go. */
    public enum Outlook {
        THEY_END,
        STAMPS_GROW,
        THEY_GO_ROUND
    }

    /** Walks until one goes on for long, or some have ended well. */
    public static Outlook explore(NetworkModel model) {
        Function<Driver, World> worlds = model.newSearch(Set.of());
        Dice dice = new Dice(1);
        int cleanEnds = 0;
        for (int walk = 0; walk < WALKS && cleanEnds < CLEAN_ENDS; walk++) {
            World world = worlds.apply(new Driver(dice, Agenda.NONE, Journal.NONE));
            world.start();
            if (goesOn(world, dice)) {
                long[] times = world.stamps().times();
                return times[times.length - 1] > 0 ? Outlook.STAMPS_GROW : Outlook.THEY_GO_ROUND;
            }
            cleanEnds += world.isOver() && !world.isAnyoneBlocked() ? 1 : 0;
        }
        return Outlook.THEY_END;
    }

    private static boolean goesOn(World world, Dice dice) {
        for (int taken = 0; taken < STEPS; taken++) {
            if (world.isOver() || !world.violations().isEmpty()) {
                return false;
            }
            List<Step> steps = world.enabled().stream()
                    .filter(step -> !Set.of(Verbs.LOSE, Verbs.DUPLICATE, Verbs.CRASH, Verbs.IDLE)
                            .contains(step.verb()))
                    .toList();
            world.apply(steps.get((int) dice.draw(0, steps.size() - 1)));
        }
        return true;
    }
}
