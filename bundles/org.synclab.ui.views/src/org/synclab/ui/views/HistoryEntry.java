package org.synclab.ui.views;

import java.util.concurrent.atomic.AtomicBoolean;
import org.synclab.trace.Trace;

/** An entry of the {@link RunService}'s history. Its trace is replaced while a live run grows or the user steps. */
public final class HistoryEntry {
    private final int number;
    private final Role role;
    private final AtomicBoolean updateQueued = new AtomicBoolean();
    private volatile Trace trace;
    private volatile Trace newest;

    /** Why a run is shown. The ending of any but a plain one must not pass for the verdict. */
    public enum Role {
        PLAIN,
        /** It only illustrates a check or a test. */
        SAMPLE,
        /** An expectation fails in it. */
        REFUTATION
    }

    HistoryEntry(int number, Trace trace, Role role) {
        this.number = number;
        this.role = role;
        this.trace = trace;
        newest = trace;
    }

    /** Its number in this sitting, from 1. */
    public int number() {
        return number;
    }

    /** The trace that the views show for it. */
    public Trace trace() {
        return trace;
    }

    /** Why it is shown. */
    public Role role() {
        return role;
    }

    /** Notes a newer trace, and says whether the UI thread has yet to be told. */
    boolean propose(Trace newer) {
        newest = newer;
        return !updateQueued.getAndSet(true);
    }

    void adoptNewest() {
        updateQueued.set(false);
        trace = newest;
    }
}
