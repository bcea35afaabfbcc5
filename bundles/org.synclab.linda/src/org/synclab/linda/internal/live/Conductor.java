package org.synclab.linda.internal.live;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.synclab.engine.LiveLoop;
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
import org.synclab.trace.Origin;

/** Leads one live run on the calling thread: replays what the spaces report, and passes on what follows from it. */
public final class Conductor {
    private final Program program;
    private final long seed;
    private final Replay replay;
    private final LiveLoop loop;
    private long began;

    public Conductor(Program program, Model model, Origin origin, long maxSteps, Watcher watcher) {
        this.program = program;
        seed = origin.seed();
        replay = new Replay(model, origin);
        loop = new LiveLoop(replay, maxSteps, watcher);
    }

    public LindaLive.Result run(Hosting hosting) throws IOException {
        boolean interrupted = false;
        try (Spaces spaces = new Spaces(program.wake(), seed)) {
            Closeable hosts = hosting.start(spaces.byName(), spaces::fail);
            try {
                follow(new Mirror(program, seed, hosting.hosts()), spaces);
            } catch (Mirror.Divergence e) {
                loop.breakOff(String.valueOf(e.getMessage()));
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
        return new LindaLive.Result(loop.result(), loop.trouble());
    }

    private void follow(Mirror mirror, Spaces spaces) throws InterruptedException, Mirror.Divergence {
        began = System.nanoTime();
        replay.take(mirror.start(), 0);
        while (mirror.isInitializing() && loop.goesOn()) {
            Move waking = Objects.requireNonNull(mirror.nextUnhosted());
            if (sleep(((Need.Sleep) waking.local().need()).duration())) {
                record(mirror.take(waking), System.nanoTime());
            }
        }
        if (loop.goesOn()) {
            spaces.open(mirror.tuples());
        }
        loop.<Mirror.Divergence>run(() -> {
            for (Mirror.Dispatch dispatch : mirror.takeOrders()) {
                spaces.send(dispatch.host(), dispatch.order());
            }
            if (mirror.nextUnhosted() instanceof Move start) {
                record(mirror.take(start), System.nanoTime());
            } else if (spaces.next(Duration.ofMillis(LiveLoop.MILLIS_PER_TURN)) instanceof Spaces.News news) {
                hear(news, mirror);
            }
        });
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

    private void record(Choice choice, long nanos) throws Mirror.Divergence {
        if (!replay.take(choice, TimeUnit.NANOSECONDS.toMillis(nanos - began))) {
            throw new Mirror.Divergence("the step " + choice + " does not replay");
        }
    }

    /** Returns false if the run was stopped meanwhile. */
    private boolean sleep(long millis) throws InterruptedException {
        for (long left = millis; left > 0 && loop.goesOn(); left -= LiveLoop.MILLIS_PER_TURN) {
            Thread.sleep(Math.min(left, LiveLoop.MILLIS_PER_TURN));
        }
        return loop.goesOn();
    }
}
