package org.synclab.workbench.internal.step;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import org.synclab.engine.Stepper;
import org.synclab.lab.Experiment;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Jobs;

/** One run being stepped by hand. Steps run a student's code, so they are taken in the background, in order. */
final class SteppedRun {
    private final Experiment experiment;
    private final Stepper stepper;
    private final Queue<Consumer<Stepper>> pending = new ArrayDeque<>();
    private Position position;
    private boolean moving;

    /** Where the run stands, and how it can go on. */
    record Position(Trace trace, List<Stepper.Move> moves) {
        static Position of(Stepper stepper) {
            return new Position(stepper.trace(), stepper.moves());
        }

        int stepsTaken() {
            return trace.steps().size() - 1;
        }
    }

    /** Not for the UI thread. All else is. */
    SteppedRun(Experiment experiment, Stepper stepper) {
        this.experiment = experiment;
        this.stepper = stepper;
        position = Position.of(stepper);
    }

    Experiment experiment() {
        return experiment;
    }

    Position position() {
        return position;
    }

    /** Whether a change is under way, so that the position's moves are out of date. */
    boolean isMoving() {
        return moving;
    }

    /** Makes the change after all earlier ones, and reports each new position. */
    void change(Consumer<Stepper> change, Runnable moved, Consumer<Throwable> failed) {
        pending.add(change);
        if (!moving) {
            makeNext(moved, failed);
        }
    }

    private void makeNext(Runnable moved, Consumer<Throwable> failed) {
        Consumer<Stepper> change = pending.poll();
        moving = change != null;
        if (change == null) {
            return;
        }
        Jobs.attempt(
                () -> {
                    change.accept(stepper);
                    return Position.of(stepper);
                },
                reached -> {
                    position = reached;
                    makeNext(moved, failed);
                    moved.run();
                },
                failure -> {
                    pending.clear();
                    moving = false;
                    failed.accept(failure);
                });
    }
}
