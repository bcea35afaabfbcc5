package org.synclab.linda.internal.live;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.synclab.engine.Model;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.linda.Hosting;
import org.synclab.linda.LindaLive;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.world.Move;
import org.synclab.space.SpaceEvent;
import org.synclab.space.Wake;
import org.synclab.trace.Choice;
import org.synclab.trace.MemoryGauge;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;

/** Leads one live run on the calling thread: replays what the spaces report, and passes on what follows from it. */
public final class Conductor {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);
    private static final Duration BETWEEN_SHOWINGS = Duration.ofMillis(200);

    private final Program program;
    private final long seed;
    private final long maxSteps;
    private final Watcher watcher;
    private final Replay replay;
    private final MemoryGauge memory = new MemoryGauge();
    private boolean memoryRanLow;
    private boolean stuck;
    private long began;
    private long nextShowing;
    private long steps;
    private long stepsShown = -1;

    public Conductor(Program program, Model model, Origin origin, long maxSteps, Watcher watcher) {
        this.program = program;
        this.seed = origin.seed();
        this.maxSteps = maxSteps;
        this.watcher = watcher;
        this.replay = new Replay(model, origin);
    }

    public LindaLive.Result run(Hosting hosting) throws IOException {
        String failure = null;
        boolean interrupted = false;
        try (Spaces spaces = new Spaces(program.wake(), seed)) {
            Closeable hosts = hosting.start(spaces.byName(), spaces::fail);
            try {
                follow(new Mirror(program, seed, hosting.hosts()), spaces);
            } catch (Mirror.Divergence e) {
                failure = e.getMessage();
            } finally {
                try (hosts) {
                    spaces.halt(hosting.hosts());
                }
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        String reason = steps < maxSteps
                ? (memoryRanLow ? "memory ran low" : "it was stopped") + " after " + steps + " steps"
                : "it reached the limit of " + maxSteps + " steps";
        return new LindaLive.Result(replay.result(failure == null ? reason : failure), failure);
    }

    private void follow(Mirror mirror, Spaces spaces) throws InterruptedException, Mirror.Divergence {
        began = System.nanoTime();
        nextShowing = began;
        replay.take(mirror.start(), 0);
        while (mirror.isInitializing() && goesOn()) {
            Move waking = Objects.requireNonNull(mirror.nextUnhosted());
            if (sleep(((Need.Sleep) waking.local().need()).duration())) {
                record(mirror.take(waking), System.nanoTime());
            }
        }
        if (goesOn()) {
            spaces.open(mirror.tuples());
        }
        while (goesOn()) {
            for (Mirror.Dispatch dispatch : mirror.takeOrders()) {
                spaces.send(dispatch.host(), dispatch.order());
            }
            show();
            Move start = mirror.nextUnhosted();
            if (start != null) {
                record(mirror.take(start), System.nanoTime());
            } else if (spaces.next(BETWEEN_LOOKS) instanceof Spaces.News news) {
                hear(news, mirror);
            }
        }
    }

    private void hear(Spaces.News news, Mirror mirror) throws Mirror.Divergence {
        switch (news) {
            case Spaces.Stepped(String tag, long nanos) -> record(mirror.stepped(tag), nanos);
            case Spaces.Operated(SpaceEvent event, long nanos) -> {
                if (mirror.operated(event, program.wake() == Wake.RACE) instanceof Choice choice) {
                    record(choice, nanos);
                }
            }
            case Spaces.Failed(String reason) -> throw new Mirror.Divergence(reason);
        }
    }

    private boolean goesOn() {
        return !replay.hasEnded() && steps < maxSteps && !memoryRanLow && !stuck && !watcher.isCancelled();
    }

    private void record(Choice choice, long nanos) throws Mirror.Divergence {
        if (!replay.take(choice, TimeUnit.NANOSECONDS.toMillis(nanos - began))) {
            throw new Mirror.Divergence("the step " + choice + " does not replay");
        }
        steps++;
    }

    /** Returns false if the run was stopped meanwhile. */
    private boolean sleep(long millis) throws InterruptedException {
        for (long left = millis; left > 0 && goesOn(); left -= BETWEEN_LOOKS.toMillis()) {
            Thread.sleep(Math.min(left, BETWEEN_LOOKS.toMillis()));
        }
        return goesOn();
    }

    /** A trace lists the whole space, so a large one is shown less often. */
    private void show() {
        long now = System.nanoTime();
        if (now - nextShowing >= 0 && steps != stepsShown) {
            stepsShown = steps;
            memoryRanLow = memory.isLow();
            watcher.progress(steps + " steps", steps / (double) maxSteps);
            Trace soFar = replay.result("it is still running").trace();
            stuck = soFar.ending().isFailure();
            watcher.grown(soFar);
            nextShowing = now + Math.max(BETWEEN_SHOWINGS.toNanos(), 10 * (System.nanoTime() - now));
        }
    }
}
