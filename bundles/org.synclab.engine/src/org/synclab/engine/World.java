package org.synclab.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Scene;
import org.synclab.trace.Sentence;

/**
 * The state of a whole system, and the rules by which it moves. Every driver sees this and nothing else.
 *
 * <p>A fault of the scenario never escapes as an exception: it becomes one of the {@link #violations}. A world that has
 * any is not moved again, but can still be saved, restored and looked at.
 */
public interface World {
    /** Takes step 0, which sets everything up. Called once, unless the world is only ever restored. */
    void start();

    /**
     * The steps that a check explores from here. Their order depends only on the state: never on the way to it, nor on
     * the ids in a snapshot, which differ with the timing of threads.
     */
    List<Step> enabled();

    /**
     * The step with that meaning, whose draws are ignored, or null if no run could take it now. This also finds what only
     * a timed run can do, and takes time independent of the world's size.
     *
     * @param loosely whether the choice comes from another scenario, so that a similar subject will do
     */
    @Nullable
    Step find(Choice choice, boolean loosely);

    /** Whether a step that was {@linkplain Agenda#offer offered} can be taken now. If not, it is offered anew if need be. */
    boolean isEnabled(Step step);

    /** Takes an enabled step. A step object stays valid whenever the state that it was found in is restored. */
    void apply(Step step);

    /** What is wrong in this state: a fault in the step that led to it and, unless that cut the step short, each broken invariant. */
    List<Violation> violations();

    /** Whether the run is over because nothing is left to do, in constant time. */
    boolean isOver();

    /** Whether all that the scenario asks for has been served, so that whatever still moves is mere chatter. */
    default boolean isServed() {
        return false;
    }

    /** Whether this run has gone beyond a bound that the scenario sets for checks, such as on lost messages. */
    default boolean isOutOfBounds() {
        return false;
    }

    /** Why a simulation should stop although the run could go on, or null. It is no verdict, so a check never asks. */
    default @Nullable String overload() {
        return null;
    }

    /** Whether a run that is not over is sure to be a livelock. It may miss one, and takes time in step with the world's size. */
    default boolean isStuck() {
        return false;
    }

    /** One line for each party that waits or spins, should this be a deadlock. */
    List<Sentence> blocked();

    /** What else there is to say about a deadlock here. */
    default List<Sentence> circumstances() {
        return List.of();
    }

    /** Whether it is a deadlock if the run is over. */
    boolean isAnyoneBlocked();

    /** Appends the state as small non-negative ints, at least one. Equal states give equal ints within one search or one world. */
    void save(IntArrayList snapshot);

    /** Goes to a saved state. The array is only lent. A world that records events is never restored. */
    void restore(int[] snapshot, int length);

    /** The stamps in the state of a search's world. */
    default Stamps stamps() {
        IntArrayList snapshot = new IntArrayList();
        save(snapshot);
        return new Stamps(snapshot, new long[] {0}, 0);
    }

    /**
     * A state as its logical times and the rest.
     *
     * @param order its snapshot with each time replaced by its rank
     * @param times rising, and with 0 among them
     * @param reach the widest gap between times that the last step or an invariant may tell from a wider one; a world
     *     measures steps once it has been asked
     */
    record Stamps(IntList order, long[] times, long reach) {}

    /** Names each party that awaits some progress now, and that progress. */
    void forEachWaiting(ObjIntConsumer<Progress> awaiting);

    /** Who the party is; asked only of those that wait. */
    Party party(int party);

    /** The state as plain values. */
    Scene scene();

    /** The tuples in the space, as {@link Ending#space} has them. */
    default List<List<Object>> space() {
        return List.of();
    }
}
