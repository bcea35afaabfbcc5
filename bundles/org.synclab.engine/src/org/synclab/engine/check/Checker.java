package org.synclab.engine.check;

import org.synclab.engine.Model;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.engine.internal.check.Check;

/** Explores every schedule of a model. The result is the same whatever the number and the timing of threads. */
public final class Checker {
    private Checker() {}

    /**
     * Answers the query, as far as its limits and the watcher allow.
     *
     * @throws UncheckableException if a handler is not deterministic or keeps state in a static field
     */
    public static Findings check(Model model, Query query, Watcher watcher) {
        return new Check(model, query, watcher).run();
    }
}
