package org.synclab.ui.views;

import java.util.concurrent.atomic.AtomicBoolean;
import org.synclab.trace.Trace;

/** An entry of the {@link RunService}'s history. Its trace is replaced while a live run grows or the user steps. */
public final class HistoryEntry {
    private final int number;
    private final boolean isSample;
    private final AtomicBoolean updateQueued = new AtomicBoolean();
    private volatile Trace trace;
    private volatile Trace newest;

    HistoryEntry(int number, Trace trace, boolean isSample) {
        this.number = number;
        this.isSample = isSample;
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

    /** Whether it only illustrates a check or a test, whose verdict its ending must not pass for. */
    public boolean isSample() {
        return isSample;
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
