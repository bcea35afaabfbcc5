package org.synclab.engine.check;

import java.time.Duration;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Sight;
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
 * @param responses what must hold on every fair run; they are decided with starvation, which must be asked for too
 * @param counted the figures that the probes and responses read, which are then part of the state
 * @param plain whether to use no reduction and no hunt
 * @param quickStates how many states a plain search may take to find shorter runs than a reduced one did, or a hunt would
 * @param suffices whether a reduced search's findings are all that is wanted, so that no such plain search follows
 * @param diagnoses whether to look for what makes the states endless, if a limit is hit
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
        List<Response> responses,
        List<String> counted,
        boolean plain,
        int quickStates,
        Predicate<Findings> suffices,
        boolean diagnoses,
        int maxStates,
        @Nullable Duration timeout,
        int threads) {
    /** The greatest limit on states. */
    public static final int MAX_STATES = 1_000_000_000;

    private static final int QUICK_STATES = 200_000;

    /** Begins with the query for the first violation or deadlock alone, on all cores. */
    public static Builder builder() {
        return new Builder();
    }

    /** Begins with this query. */
    public Builder toBuilder() {
        return builder()
                .prefix(prefix)
                .keepGoing(keepGoing)
                .starvation(starvation)
                .figures(figures)
                .witnesses(witnesses)
                .probes(probes)
                .responses(responses)
                .counted(counted)
                .plain(plain)
                .quickStates(quickStates)
                .suffices(suffices)
                .diagnoses(diagnoses)
                .maxStates(maxStates)
                .timeout(timeout)
                .threads(threads);
    }

    /** Sets a query's components by name. */
    public static final class Builder {
        private List<Choice> prefix = List.of();
        private boolean keepGoing;
        private boolean starvation;
        private List<String> figures = List.of();
        private boolean witnesses;
        private List<Probe> probes = List.of();
        private List<Response> responses = List.of();
        private List<String> counted = List.of();
        private boolean plain;
        private int quickStates = QUICK_STATES;
        private Predicate<Findings> suffices = findings -> false;
        private boolean diagnoses = true;
        private int maxStates = MAX_STATES;
        private @Nullable Duration timeout;
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder() {}

        public Builder prefix(List<Choice> value) {
            prefix = value;
            return this;
        }

        public Builder keepGoing(boolean value) {
            keepGoing = value;
            return this;
        }

        public Builder starvation(boolean value) {
            starvation = value;
            return this;
        }

        public Builder figures(List<String> value) {
            figures = value;
            return this;
        }

        public Builder witnesses(boolean value) {
            witnesses = value;
            return this;
        }

        public Builder probes(List<Probe> value) {
            probes = value;
            return this;
        }

        public Builder responses(List<Response> value) {
            responses = value;
            return this;
        }

        public Builder counted(List<String> value) {
            counted = value;
            return this;
        }

        public Builder plain(boolean value) {
            plain = value;
            return this;
        }

        public Builder quickStates(int value) {
            quickStates = value;
            return this;
        }

        public Builder suffices(Predicate<Findings> value) {
            suffices = value;
            return this;
        }

        public Builder diagnoses(boolean value) {
            diagnoses = value;
            return this;
        }

        public Builder maxStates(int value) {
            maxStates = value;
            return this;
        }

        public Builder timeout(@Nullable Duration value) {
            timeout = value;
            return this;
        }

        public Builder threads(int value) {
            threads = value;
            return this;
        }

        public Query build() {
            return new Query(
                    prefix,
                    keepGoing,
                    starvation,
                    figures,
                    witnesses,
                    probes,
                    responses,
                    counted,
                    plain,
                    quickStates,
                    suffices,
                    diagnoses,
                    maxStates,
                    timeout,
                    threads);
        }
    }

    /**
     * Looks for the nearest state with some property.
     *
     * @param onlyAtEnds whether only states where a run ends count
     * @param sight all that the test looks at, and how, to come out true
     * @param test is given the world and the counted figures, on several threads
     */
    public record Probe(boolean onlyAtEnds, Sight sight, BiPredicate<World, ToLongFunction<String>> test) {
        /** One that may look at anything. */
        public Probe(boolean onlyAtEnds, BiPredicate<World, ToLongFunction<String>> test) {
            this(onlyAtEnds, Sight.EVERYTHING, test);
        }
    }

    /**
     * Whenever the call holds, the answer must hold then or later. A run that ends stays in its last state.
     *
     * @param call is given the world and the counted figures; null stands for the start
     * @param answer likewise
     * @param sights all that the two look at
     */
    public record Response(
            @Nullable BiPredicate<World, ToLongFunction<String>> call,
            BiPredicate<World, ToLongFunction<String>> answer,
            List<Sight> sights) {
        /** Whether the call holds in that state, which may be the first of a run. */
        public boolean isCalledFor(World world, ToLongFunction<String> figures, boolean atStart) {
            BiPredicate<World, ToLongFunction<String>> test = call;
            return test == null ? atStart : test.test(world, figures);
        }
    }
}
