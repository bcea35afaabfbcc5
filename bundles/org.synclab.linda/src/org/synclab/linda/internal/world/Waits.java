package org.synclab.linda.internal.world;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Progress;
import org.synclab.linda.internal.vm.Haul;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Rehearsal;
import org.synclab.linda.internal.vm.Signal;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;

/**
 * Who waits for what, be it by blocking or by spinning.
 *
 * @param <A> the store's processes
 */
record Waits<A extends Actor>(Store<A> store, Predicate<A> canMove) {
    private static final int MAX_LISTED = 20;

    void forEach(ObjIntConsumer<Progress> awaiting) {
        List<A> processes = store.processes();
        for (int i = 0; i < processes.size(); i++) {
            A process = processes.get(i);
            if (process.isDaemon()) {
                continue;
            }
            if (process.local().isAtBlockingOperation()) {
                awaiting.accept(Progress.SERVED, process.party());
            }
            if (process.local().hasSectionAhead()) {
                awaiting.accept(Progress.ENTERED, process.party());
            }
            if (process.local().isInOpenLoop()) {
                awaiting.accept(Progress.MOVED_ON, process.party());
            }
        }
    }

    boolean isAnyoneBlocked() {
        return store.processes().stream()
                .anyMatch(process -> !process.isDaemon() && process.local().isAtBlockingOperation());
    }

    /** A line for each process, daemons aside, that is blocked or spins. */
    List<Sentence> lines() {
        return store.processes().stream()
                .filter(process ->
                        !process.isDaemon() && (isBlocked(process) || process.awaitsMore() && canMove.test(process)))
                .map(this::line)
                .toList();
    }

    /** The daemons that wait, and the tuples. */
    List<Sentence> circumstances(List<Copies> tuples) {
        List<Sentence> lines = new ArrayList<>(abridged(
                store.processes().stream()
                        .filter(process -> process.isDaemon()
                                && (isBlocked(process) || process.local().isInOpenLoop() && canMove.test(process)))
                        .map(daemon -> line(daemon).between("the daemon ", ""))
                        .toList(),
                Sentence::of));
        List<String> held = tuples.stream()
                .map(copies -> (copies.count() > 1 ? copies.count() + " × " : "") + copies.tuple())
                .toList();
        lines.add(Sentence.of(
                held.isEmpty()
                        ? "the space is empty"
                        : "the space holds " + String.join(", ", abridged(held, Function.identity()))));
        return lines;
    }

    /**
     * Whether each process, left alone with the space as it is, will never change it, while one spins and one starves. One
     * that does not starve and goes on reading is at work.
     */
    boolean areEndless() {
        boolean spinning = false;
        boolean starvation = false;
        for (A process : store.processes()) {
            Rehearsal future = new Rehearsal();
            if (!future.follows(process.local(), this::answersThatChangeNothing)) {
                return false;
            }
            spinning |= future.spins();
            boolean starves = process.local().isAtBlockingOperation() || future.starves();
            if (!process.isDaemon() && !starves && future.finds()) {
                return false;
            }
            starvation |= !process.isDaemon() && starves;
        }
        return spinning && starvation;
    }

    private @Nullable List<?> answersThatChangeNothing(Need need) {
        return switch (need) {
            case Need.Match match
            when store.count(match.pattern()) == 0 -> match.blocks() ? List.of() : List.of(Signal.NO);
            case Need.Match match
            when !match.blocks() && !match.takes() ->
                match.findsAll()
                        ? List.of(haul(match.pattern()))
                        : store.tuples()
                                .map(Copies::tuple)
                                .filter(match.pattern()::matches)
                                .toList();
            case Need.MaySleep sleep -> List.of(Signal.DONE);
            case Need.Sleep sleep -> List.of(Signal.DONE);
            case Need.Idle idle -> List.of();
            case Need.Gather gather -> List.of();
            default -> null;
        };
    }

    private Haul haul(Pattern pattern) {
        return new Haul(store.tuples()
                .filter(copies -> pattern.matches(copies.tuple()))
                .sorted(Copies.ORDER)
                .flatMap(Copies::each)
                .toList());
    }

    private boolean isBlocked(A process) {
        return process.local().need() instanceof Need.Match match
                && match.blocks()
                && store.count(match.pattern()) == 0;
    }

    private Sentence line(A process) {
        Local local = process.local();
        Place place = isBlocked(process) ? local.place() : local.placeOfSpinning();
        return new Sentence(
                process + (isBlocked(process) ? " waits in " + local.need() : " spins") + " at " + place, place);
    }

    private static <T> List<T> abridged(List<T> items, Function<String, T> more) {
        return items.size() <= MAX_LISTED
                ? items
                : Stream.concat(
                                items.stream().limit(MAX_LISTED),
                                Stream.of(more.apply("and " + (items.size() - MAX_LISTED) + " more")))
                        .toList();
    }
}
