package org.synclab.linda.internal.live;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.synclab.engine.Dice;
import org.synclab.interpreter.Routine;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.vm.Haul;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Printer;
import org.synclab.linda.internal.vm.ProcessMachine;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.vm.Signal;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.linda.internal.world.TupleOrder;
import org.synclab.space.SpaceException;
import org.synclab.space.Template;
import org.synclab.space.TupleSpace;

/**
 * One process on a thread of its own. It does its operations and sleeps for real. Its prints, spawns and errors take
 * effect where the run is replayed, which computes the same from the same tuples and draws.
 */
final class HostedProcess {
    private final Launch launch;
    private final Dice dice;
    private final TupleSpace main;
    private final TupleSpace reports;
    private final BlockingQueue<Object> answers = new LinkedBlockingQueue<>();

    HostedProcess(Program program, Order.Start start, TupleSpace main, TupleSpace reports) {
        Routine routine = program.routines().get(start.routine());
        this.launch = new Launch(routine, routine.name(), start.arguments());
        this.dice = new Dice(start.seed());
        this.main = main.as(start.tag());
        this.reports = reports.as(start.tag());
    }

    void answer(Object value) {
        answers.add(value);
    }

    void run() {
        ProcessMachine machine = new ProcessMachine(Printer.NONE);
        Local local = launch.start();
        try {
            while (!(local.need() instanceof Need.End || local.need() instanceof Need.Fail) && !Thread.interrupted()) {
                local = machine.resume(local, meet(local.need()));
            }
        } catch (InterruptedException halted) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException e) {
            complain(launch.name() + " could not go on at " + local.place() + ": " + e.getMessage());
        }
    }

    private void complain(String reason) {
        try {
            reports.out(org.synclab.space.Tuple.of(reason));
        } catch (InterruptedException | SpaceException unheard) {
            // The run is over, or the host is about to be reported as lost.
            Thread.currentThread().interrupt();
        }
    }

    private Object meet(Need need) throws InterruptedException {
        return switch (need) {
            case Need.Put put -> {
                main.out(KernelValues.tuple(put.tuple()));
                yield giveWay(Signal.DONE);
            }
            case Need.Match match -> giveWay(match(match));
            case Need.Enter enter -> report();
            case Need.Leave leave -> report();
            case Need.Eval eval -> report();
            case Need.Sleep sleep -> {
                Thread.sleep(sleep.duration());
                yield report();
            }
            case Need.Draw draw -> dice.draw(draw.min(), draw.max());
            case Need.Count count -> answers.take();
            case Need.Inside inside -> answers.take();
            case Need.Gather gather -> answers.take();
            case Need.Join join -> Values.listOf();
            default -> Signal.DONE;
        };
    }

    private Object match(Need.Match match) throws InterruptedException {
        Template template = KernelValues.template(match.pattern());
        if (match.findsAll()) {
            List<Tuple> all = (match.takes() ? main.inAll(template) : main.readAll(template))
                    .stream()
                            .map(KernelValues::read)
                            .sorted(TupleOrder::compare)
                            .toList();
            return all.isEmpty() ? Signal.NO : new Haul(all);
        }
        Optional<org.synclab.space.Tuple> found;
        if (match.blocks()) {
            found = Optional.of(match.takes() ? main.in(template) : main.read(template));
        } else {
            found = match.takes() ? main.inp(template) : main.readp(template);
        }
        return found.isPresent() ? KernelValues.read(found.get()) : Signal.NO;
    }

    private Object report() {
        reports.readp(Spaces.STEP);
        return giveWay(Signal.DONE);
    }

    /** Virtual threads are not preempted, so a few that never wait would keep all others from running. */
    private static Object giveWay(Object answer) {
        Thread.yield();
        return answer;
    }
}
