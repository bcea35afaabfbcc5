package org.synclab.linda.internal.run;

import java.util.HashSet;
import java.util.List;
import java.util.SequencedSet;
import java.util.Set;
import org.synclab.engine.Agenda;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.world.Move;
import org.synclab.linda.internal.world.Narrator;
import org.synclab.space.Wake;

/**
 * Keeps the processes of a run between their steps, and tells the agenda of each step as it becomes possible.
 *
 * <p>Under {@code race}, one tuple can enable thousands of processes, and the first to move disables the rest. So only
 * one of them, drawn at random, is offered; whenever one leaves while there is still a match, the next is.
 */
final class Parking {
    private final Wake wake;
    private final Agenda agenda;
    private final Narrator narrator;
    private final Shelves shelves;
    private int ready;
    private int sleepers;
    private long tickets;

    /** Under {@code race}, the buckets that have both a tuple and a process. */
    private final Set<Bucket> contested = new HashSet<>();

    Parking(Wake wake, Agenda agenda, Narrator narrator, Shelves shelves) {
        this.wake = wake;
        this.agenda = agenda;
        this.narrator = narrator;
        this.shelves = shelves;
    }

    boolean isStill() {
        return ready == 0 && contested.isEmpty();
    }

    void park(Runner process) {
        Need need = process.local.need();
        if (need instanceof Need.Match match && match.waiter()) {
            process.ticket = tickets++;
            Crowd crowd = join(process).crowd();
            if (match.takes()) {
                crowd.addRival(process);
            } else {
                crowd.readers.add(process);
            }
        } else if (process.local.isAtBlockingOperation()) {
            process.pace.due(agenda.now(), sleepers > 0);
            arrive(process);
        } else if (!(need instanceof Need.Idle || need instanceof Need.Gather)) {
            process.ready = true;
            ready++;
            long due = process.pace.due(agenda.now(), sleepers > 0);
            if (need instanceof Need.Sleep(long duration)) {
                due = Math.max(due, agenda.now() + duration);
                sleepers++;
            }
            agenda.offer(move(process, false), due);
        }
    }

    private Bucket join(Runner process) {
        Bucket bucket = shelves.hold(process.match().pattern());
        process.bucket = bucket;
        return bucket;
    }

    private void arrive(Runner process) {
        if (wake != Wake.RACE) {
            process.ready = true;
            ready++;
            offer(process);
            return;
        }
        Bucket bucket = join(process);
        bucket.crowd().addRival(process);
        if (bucket.count == 0) {
            showBlocked(bucket);
        } else {
            contested.add(bucket);
            offer(process);
        }
    }

    /** Offers the step of a process at an {@code in} or a {@code read}, which depends on the space. */
    void offer(Runner process) {
        boolean toWait = wake != Wake.RACE && shelves.find(process.match().pattern()).count == 0;
        agenda.offer(move(process, toWait), process.pace.instant());
    }

    static Move move(Runner process, boolean toWait) {
        return new Move(process.who(), process.local, toWait, 0);
    }

    void unpark(Runner process) {
        if (process.ready) {
            process.ready = false;
            ready--;
            sleepers -= process.local.need() instanceof Need.Sleep ? 1 : 0;
        }
        Bucket bucket = process.bucket;
        if (bucket != null) {
            process.bucket = null;
            bucket.crowd().remove(process);
            if (wake == Wake.RACE) {
                review(bucket);
            }
            shelves.release(bucket);
        }
    }

    /** A tuple has come into the space, or has gone from it. */
    void changed(Stock stock) {
        if (wake == Wake.RACE) {
            for (Bucket bucket : stock.buckets) {
                if (bucket != null && bucket.hasCrowd()) {
                    review(bucket);
                }
            }
        }
    }

    private void review(Bucket bucket) {
        if (bucket.count > 0 && bucket.hasCrowd()) {
            contested.add(bucket);
            List<Runner> rivals = bucket.crowd().rivals;
            offer(rivals.get((int) (agenda.after(0, rivals.size() - 1) - agenda.now())));
        } else {
            contested.remove(bucket);
            showBlocked(bucket);
        }
    }

    private void showBlocked(Bucket bucket) {
        SequencedSet<Runner> unshown = bucket.crowd().line;
        while (!unshown.isEmpty()) {
            narrator.waits(unshown.removeFirst());
        }
    }
}
