package org.synclab.engine;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A way to answer a query from fewer states. A model {@linkplain Model#reductions offers} one only where the reduced search
 *
 * <ul>
 *   <li>takes only steps that the plain one can, so that all it finds is real;
 *   <li>finds some violation if there is any;
 *   <li>where there is none, reaches every end with the same figures, and a state for each probe that has one;
 *   <li>has, for each plain run that ends, one on which the conditions of the query's responses change in the same order;
 *   <li>has a cycle if the plain one has, and a cycle that no step leaves for each such of the plain one.
 * </ul>
 *
 * <p>It must keep all else too, except what it says that it blurs. A check that meets such a thing searches again without it.
 * One that never changed anything in a search blurs nothing there, and is not reported.
 *
 * @param name what a report calls it
 * @param guide makes the guide for one of a search's worlds, given a chooser whose every answer is tried and none recorded
 * @param finer what to try in its place before going without it, or null
 */
public record Reduction(
        String name,
        Set<Blur> blurs,
        BiFunction<World, Chooser, Guide> guide,
        @Nullable Reduction finer) {
    /** One without a finer form. */
    public Reduction(String name, Set<Blur> blurs, BiFunction<World, Chooser, Guide> guide) {
        this(name, blurs, guide, null);
    }

    /** Ends a search in which a reduction that blurs {@link Blur#REALITY} turns out to be too coarse. */
    public static final class Misfit extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What a reduced search may be unable to tell. */
    public enum Blur {
        /** Once there is a violation: which others there are, and which ends and probes a run still gets to. */
        VIOLATIONS,
        /** Which cycles are fair, and who starves on them. */
        FAIRNESS,
        /** The states of a livelock or of a quiet end. That work goes on in a cycle which no step leaves, it can still tell. */
        IDLE_TRAPS,
        /** Whether work goes on in a cycle which no step leaves. */
        ALL_TRAPS,
        /** Anything about cycles, but that there is one. It need have none that no step leaves. */
        CYCLES,
        /**
         * Whether a run can happen. Its states stand for ones that differ, so it guesses as it normalises, and has more runs
         * than the plain search. All that it finds is therefore followed on real states.
         */
        REALITY
    }

    /** Leads the search through one world, by the state that this world is in and by nothing else. */
    public interface Guide {
        /**
         * The sequences of steps to try in place of a stored state's enabled steps, or null. Only a last step may lead to a
         * violation or end the run. They tell nothing about fairness.
         */
        default @Nullable List<List<Step>> chains() {
            return null;
        }

        /** Those of a stored state's enabled steps that are to be tried. */
        default List<Step> select(List<Step> enabled) {
            return enabled;
        }

        /**
         * An enabled step to take at once, so that the present state is not stored; or null. A violation ends the chain anyhow.
         *
         * @param taken how many steps have been taken since the stored state
         */
        default @Nullable Step next(int taken) {
            return null;
        }

        /**
         * Turns the snapshot that the world has just saved into that of the state which stands for it. Both must have the
         * same successors once those are normalised, with the same figures.
         *
         * @return whether that is another state
         */
        default boolean normalise(IntArrayList snapshot) {
            return false;
        }
    }
}
