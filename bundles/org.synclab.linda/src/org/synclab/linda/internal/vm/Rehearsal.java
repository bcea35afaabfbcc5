package org.synclab.linda.internal.vm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Machine;

/** Follows one process by itself along every way that its draws and the given answers allow. */
public final class Rehearsal {
    private static final int MOST_ANSWERS = 100_000;

    private final ProcessMachine machine = new ProcessMachine(Printer.NONE);
    private final Set<Local> seen = new HashSet<>();
    private final Deque<Local> open = new ArrayDeque<>();
    private int answered;
    private long rounds;
    private boolean movedOn;
    private boolean mayStop;
    private boolean finds;

    /**
     * Whether the guide accepts every need that can come up, in the process or in those that it spawns. A future that is too
     * large to follow gives false.
     *
     * @param guide gives the answers to try for a need that is no draw: none to stop there, or null to refuse it
     */
    public boolean follows(Local start, Function<Need, @Nullable List<?>> guide) {
        reach(start);
        while (!open.isEmpty()) {
            Local local = open.pop();
            List<?> answers = local.need() instanceof Need.Draw draw ? valuesOf(draw) : guide.apply(local.need());
            if (answers == null) {
                return false;
            }
            mayStop |= answers.isEmpty();
            if (local.need() instanceof Need.Spawn(Launch child)) {
                reach(child.start());
            }
            for (Object answer : answers) {
                reach(machine.resume(local, Objects.requireNonNull(answer)));
                finds |= answer instanceof Tuple || answer instanceof Haul;
                movedOn |= machine.movedOn();
                rounds += machine.rounds();
                if (++answered > MOST_ANSWERS || rounds > Machine.ROUNDS) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether every way that was followed goes on for ever. */
    public boolean spins() {
        return !mayStop;
    }

    /** Whether an operation found a tuple on some way. */
    public boolean finds() {
        return finds;
    }

    /** Whether the process starves if it keeps to the ways that were followed, on which it must enter no section. */
    public boolean starves() {
        return seen.stream().allMatch(Local::hasSectionAhead)
                || !movedOn && seen.stream().allMatch(Local::isInOpenLoop);
    }

    /**
     * Whether nobody can tell that the sleep which a process is at was skipped. Its argument must only compute, and never
     * fail. Then all up to the next step or sleep must neither fail nor look at the state, as others may move meanwhile.
     */
    static boolean isUnseen(Local atSleep) {
        ProcessMachine machine = new ProcessMachine(Printer.NONE);
        return new Rehearsal()
                        .follows(
                                machine.resume(atSleep, Signal.DONE),
                                need -> need instanceof Need.Sleep ? List.of() : null)
                && new Rehearsal().follows(machine.resume(atSleep, Signal.NO), Rehearsal::afterSleep);
    }

    private static @Nullable List<?> afterSleep(Need need) {
        return switch (need) {
            case Need.Fail fail -> null;
            case Need.Count count -> null;
            case Need.Inside inside -> null;
            case Need.Spawn spawn -> List.of(Signal.DONE);
            case Need.Start start -> List.of(Signal.DONE);
            default -> List.of();
        };
    }

    private static @Nullable List<?> valuesOf(Need.Draw draw) {
        if (draw.isTime()) {
            return List.of(draw.min());
        }
        return (double) draw.max() - draw.min() >= MOST_ANSWERS
                ? null
                : LongStream.rangeClosed(draw.min(), draw.max()).boxed().toList();
    }

    private void reach(Local local) {
        Local cleared = local.cleared();
        if (seen.add(cleared)) {
            open.push(cleared);
        }
    }
}
