package org.synclab.trace;

import java.util.Locale;

/** What the actors of a run meet through. It is lifeline 0, and it has the words for its world. */
public enum Medium {
    /** Linda's processes, and the tuples that they share. */
    TUPLE_SPACE(
            "tuple space",
            "init",
            "Process",
            "%s blocks on %s",
            "in a section",
            "processes need tuples that nobody will ever put"),
    /** Sites, and the messages that they send. */
    NETWORK(
            "the network",
            "the network",
            "Site",
            "%s: %s, and waits",
            "in the critical section",
            "sites need messages that will never come");

    private final String lifeline;
    private final String agent;
    private final String actor;
    private final String waitPattern;
    private final String inside;
    private final String lack;

    Medium(String lifeline, String agent, String actor, String waitPattern, String inside, String lack) {
        this.lifeline = lifeline;
        this.agent = agent;
        this.actor = actor;
        this.waitPattern = waitPattern;
        this.inside = inside;
        this.lack = lack;
    }

    /** Whether it holds tuples. Events then have fields, a wait is for a template, and all steps have one order. */
    public boolean holdsTuples() {
        return this == TUPLE_SPACE;
    }

    /** What one actor is called, as a heading. */
    public String actor() {
        return actor;
    }

    /** Where an actor is that has entered. */
    public String inside() {
        return inside;
    }

    /** What a deadlock means, in a sentence. */
    public String deadlock() {
        return "Nobody can move: the waiting " + lack + ".";
    }

    String lifeline() {
        return lifeline;
    }

    /** Who acts on its lifeline. */
    String agent() {
        return agent;
    }

    String waits(String who, String text) {
        return String.format(Locale.ROOT, waitPattern, who, text);
    }
}
