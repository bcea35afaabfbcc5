package org.synclab.engine.check;

import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.World;
import org.synclab.trace.Choice;

/**
 * What a check is to find out, and within which limits.
 *
 * @param prefix the choices after which to search, or none for the whole scenario
 * @param keepGoing whether to go on after the first violation or deadlock
 * @param starvation whether to decide starvation
 * @param figures the figures whose bounds are wanted
 * @param witnesses whether each bound is to come with a run that reaches it
 * @param probes states to look for
 * @param counted the figures that the probes read, which are then part of the state
 * @param maxStates how many states to store at most
 * @param timeout how long to search at most, or null
 * @param threads how many threads to use; no result depends on it
 */
public record Query(
        List<Choice> prefix,
        boolean keepGoing,
        boolean starvation,
        List<String> figures,
        boolean witnesses,
        List<Probe> probes,
        List<String> counted,
        int maxStates,
        @Nullable Duration timeout,
        int threads) {
    /** The greatest limit on states. */
    public static final int MAX_STATES = 1_000_000_000;

    /**
     * Looks for the nearest state with some property.
     *
     * @param onlyAtEnds whether only states where a run ends count
     * @param test is given the world and the counted figures, on several threads
     */
    public record Probe(boolean onlyAtEnds, BiPredicate<World, ToLongFunction<String>> test) {}
}
