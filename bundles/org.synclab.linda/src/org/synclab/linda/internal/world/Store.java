package org.synclab.linda.internal.world;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Violation;
import org.synclab.interpreter.Machine;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Regions;
import org.synclab.linda.internal.vm.Tuple;

/**
 * The processes and tuples of a world. The {@link Rules} say what happens to them; a store says how they are kept.
 *
 * @param <A> its processes
 */
public interface Store<A extends Actor> {
    /** All processes, in {@link Actor#ORDER}. */
    List<A> processes();

    int processCount();

    @Nullable
    A named(String name);

    /** The process that is to make a move. */
    A mover(Move move);

    /** Whether {@code init} has yet to end. */
    boolean isInitializing();

    /** Adds a process that has not started, and names it. */
    A create(Launch launch, @Nullable A parent);

    /** Removes a process that has ended. */
    void remove(A process);

    /** Runs a process to its next need, and returns its {@link Machine#rounds}. */
    int resume(A process, Object answer);

    /** The process stays where it is until a later step. */
    void park(A process);

    /** The process is about to move. */
    void unpark(A process);

    /** The step that the process takes next, if it can. */
    Move move(A process, boolean toWait);

    /** The process was offered with a match and has none now, or the other way round. */
    default void offerAnew(A process) {}

    /** Whether no process can move, if the store knows that without asking each. */
    Optional<Boolean> isStill();

    /** Whether a tuple matches the template that the process is at. */
    boolean hasMatch(A process);

    /** The tuples that match the template that the process is at. */
    Matches matches(A process);

    /** Stores the tuple of the {@code out} that the process is at, with the event that stands for it. */
    void put(A process, int origin);

    /** The waiters in {@code in} that a tuple may go to; under {@code fifo}, only the longest waiting. */
    Options<A> takers(Tuple tuple);

    /** A new list of the matching waiters in {@code read}: all, or those that have waited longer than the given one. */
    List<A> readers(Tuple tuple, @Nullable A before);

    int tupleCount();

    /** The distinct tuples, in no particular order. */
    Stream<Copies> tuples();

    long count(Pattern pattern);

    /** How many processes {@linkplain Regions#contains are inside} such a section. */
    long inside(String section, @Nullable List<Object> arguments);

    /** The smallest {@link Region#capacity} among the sections that anyone is inside. */
    long smallestCapacity();

    /** Numbers the occupancy of the sections: equal numbers mean equal answers to {@link #inside}. Or -1. */
    int occupancy();

    /** The identity behind a {@link Actor#party}. */
    Identity identity(int party);

    /** Appends the state, and with it a fault, which is otherwise only carried along. */
    void save(IntArrayList snapshot, @Nullable Violation fault);

    /** Goes to a saved state, and returns its fault. */
    @Nullable
    Violation restore(int[] snapshot, int length);
}
