package org.synclab.lab;

import java.util.Locale;

/** One thing that goes wrong in a network which is otherwise perfect. */
public enum Upset {
    NONE("no fault", ""),
    REORDERING("reordering", "fifo = false"),
    LOSS("a loss", "loss = 0.1  faults = 1"),
    DUPLICATE("a duplicate", "duplicate = 0.1  faults = 1"),
    CRASH("a crash", "crashes = 1"),
    RESTART("a crash with restart", "crashes = 1  restarts = true");

    private final String words;
    private final String settings;

    Upset(String words, String settings) {
        this.words = words;
        this.settings = settings;
    }

    /** Its name in JSON and in the names of files. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** What follows "under". */
    public String words() {
        return words;
    }

    /** What a {@code network} block says to have it. */
    public String settings() {
        return settings;
    }
}
