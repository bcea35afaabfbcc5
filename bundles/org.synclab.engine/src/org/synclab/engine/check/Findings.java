package org.synclab.engine.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Party;
import org.synclab.engine.Progress;
import org.synclab.engine.Replay;
import org.synclab.trace.Choice;

/**
 * What a check found. Each run is a list of choices from the start, which {@link Replay} turns into a trace. Under
 * reductions, a shortest run is so only if a plain search finds it within {@link Query#quickStates}; otherwise it is shrunk,
 * as a hunt's is. Each has been replayed on the real objects.
 *
 * @param stop why the search, or the analysis after it, ended
 * @param explored whether every reachable state was seen
 * @param states how many states were stored
 * @param transitions how many steps were taken
 * @param reductions the names of the reductions that the search used
 * @param violations a shortest run to a violation of each name, the shortest first
 * @param deadlock a shortest run to a deadlock or into a livelock, or null
 * @param starving a run for each kind of party that was found to starve
 * @param starvationDecided whether no other kind can starve
 * @param letdowns for each of the query's responses that was found to fail, by its index, such a run; the others hold if
 *     starvation is decided
 * @param bounds the figures' bounds, where they were decided and some run finishes or deadlocks
 * @param probed for each of the query's probes, a shortest run to such a state, if one was found
 * @param anyEnd whether a state was seen where a run ends
 * @param chatter whether some run goes on for ever, whatever is chosen, although all that it was asked is served
 * @param tellingSeed the seed of a simulation that showed what the search had missed, if one did
 * @param huntedSteps how many steps the hunt took
 * @param shrunk whether some run was shrunk, and so may not be a shortest one
 * @param growing what seems to make the states endless, if a limit was hit, or else empty
 */
public record Findings(
        Stop stop,
        boolean explored,
        int states,
        long transitions,
        List<String> reductions,
        Map<String, List<Choice>> violations,
        @Nullable List<Choice> deadlock,
        List<Starving> starving,
        boolean starvationDecided,
        Map<Integer, Letdown> letdowns,
        Map<String, Bounds> bounds,
        List<Optional<List<Choice>>> probed,
        boolean anyEnd,
        boolean chatter,
        OptionalLong tellingSeed,
        long huntedSteps,
        boolean shrunk,
        String growing) {
    /**
     * A fair run on which a party starves.
     *
     * @param party who starves
     * @param awaited the progress that it never makes
     * @param run the prefix and one round of the cycle
     * @param cycleStart the index of the cycle's first choice
     */
    public record Starving(Party party, Progress awaited, List<Choice> run, int cycleStart) {}

    /**
     * A fair run on which a {@linkplain Query.Response response} is called for and never given.
     *
     * @param run all of it if it ends, or else the prefix and one round of the cycle
     * @param cycleStart the index of the cycle's first choice, or the run's length if it ends
     */
    public record Letdown(List<Choice> run, int cycleStart) {
        /** Whether the run ends, and so stays in its last state. */
        public boolean ends() {
            return cycleStart == run.size();
        }
    }

    /**
     * The least and greatest value of a figure over the runs that finish or deadlock.
     *
     * @param min the least
     * @param max the greatest, or nothing if there is no bound
     * @param minRun a run with the least, or empty if none was asked for
     * @param maxRun a run with the greatest, likewise
     */
    public record Bounds(long min, OptionalLong max, List<Choice> minRun, List<Choice> maxRun) {}

    /** Of a search that had to be left before it could tell anything. */
    public static Findings none(Stop stop) {
        return new Findings(
                stop,
                false,
                0,
                0,
                List.of(),
                Map.of(),
                null,
                List.of(),
                false,
                Map.of(),
                Map.of(),
                List.of(),
                false,
                false,
                OptionalLong.empty(),
                0,
                false,
                "");
    }

    /** Whether some run breaks a promise. */
    public Answer hasViolation() {
        return Answer.of(!violations.isEmpty(), explored);
    }

    /** Whether some run deadlocks. */
    public Answer hasDeadlock() {
        return Answer.of(deadlock != null, explored);
    }

    /** Whether some party starves on some fair run. */
    public Answer hasStarvation() {
        return Answer.of(!starving.isEmpty(), starvationDecided);
    }

    /** Whether all that was asked is decided. */
    public boolean isComplete() {
        return stop == Stop.EXHAUSTED;
    }
}
