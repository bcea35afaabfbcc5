package org.synclab.engine.check;

import org.synclab.engine.Model;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.engine.internal.check.Stages;

/** Explores every schedule of a model. The result is the same whatever the number and the timing of threads. */
public final class Checker {
    private Checker() {}

    /**
     * Answers the query, as far as its limits and the watcher allow.
     *
     * @throws UncheckableException if a handler is not deterministic or keeps state in a static field
     */
    public static Findings check(Model model, Query query, Watcher watcher) {
        return new Stages(model, query, watcher).run();
    }

    /**
     * The same beside a hunt, unless the query is plain, and with a last net: once every state has been seen, the model is simulated on its real objects, with that seed
     * and a fixed set of others. What such a run shows, and the search did not, is added to the findings.
     */
    public static Findings checkAndSample(Model model, Query query, long seed, Watcher watcher) {
        return new Stages(model, query, watcher).runAndSample(seed);
    }

    /** Only hunts, by deep schedules that follow from the seed. That can find a fault, but never show that there is none. */
    public static Findings hunt(Model model, Query query, long seed, Share share, Watcher watcher) {
        return new Stages(model, query, watcher).hunt(seed, share);
    }

    /**
     * One of the equal parts of a hunt. All parts together make just the runs of the whole.
     *
     * @param steps the budget of the whole hunt
     * @param part which part, from 1
     * @param parts how many there are
     */
    public record Share(long steps, int part, int parts) {}
}
