package org.synclab.trace;

import java.util.List;
import java.util.Map;

/**
 * The state of a world at one moment, as plain values for the views.
 *
 * @param actors the sites, or the processes that have not ended
 * @param tuples the space's tuples, with how many there are of each
 * @param messages the messages in flight
 * @param cutLinks the links that lose every message
 * @param wiring who can send to whom
 */
public record Scene(
        List<Actor> actors, Map<Fielded, Integer> tuples, List<Transit> messages, List<Link> cutLinks, Wiring wiring) {
    /** A scene with no topology to draw. */
    public Scene(List<Actor> actors, Map<Fielded, Integer> tuples, List<Transit> messages, List<Link> cutLinks) {
        this(actors, tuples, messages, cutLinks, Wiring.COMPLETE);
    }

    /** How a network is best laid out. A grid's rows are as long as the square root, rounded up. */
    public enum Form {
        COMPLETE,
        RING,
        LINE,
        STAR,
        TREE,
        GRID,
        GIVEN
    }

    /** A topology. Its links are those among the first {@link #MAX_SITES} sites, and a complete one lists none. */
    public record Wiring(Form form, List<Link> links) {
        /** As many as can be drawn. */
        public static final int MAX_SITES = 64;

        /** Every site can send to every other. */
        public static final Wiring COMPLETE = new Wiring(Form.COMPLETE, List.of());
    }

    /** What a site or process is doing. */
    public enum Status {
        RUNNING,
        WAITING,
        INSIDE,
        CRASHED
    }

    /**
     * A site or a process.
     *
     * @param name its lifeline's name
     * @param status what it is doing
     * @param detail the operation that it waits in, or the section that it is inside, or empty
     * @param line its next line in the scenario, or 0
     * @param variables their values as text, in order of declaration
     * @param drawings what its algorithm asks to have drawn
     */
    public record Actor(
            String name,
            Status status,
            String detail,
            int line,
            Map<String, String> variables,
            List<Drawing> drawings) {}

    /** How a field is drawn. */
    public enum Shape {
        /** An edge of a tree, to the target. */
        PARENT,
        /** A link to the successor in a distributed queue. */
        NEXT,
        /** The actor has the token. There are no targets. */
        TOKEN,
        /** The targets queue at the actor, in order. */
        QUEUE,
        /** The actor holds the targets' permissions. */
        PERMISSIONS,
        /** The targets are the actor's quorum. */
        QUORUM,
        /** The actor is locked for the target. */
        LOCK,
        /** The actor waits for the targets. */
        WAITS_FOR
    }

    /**
     * A field to draw.
     *
     * @param shape how
     * @param label the field's name
     * @param targets the names of the actors that it refers to
     */
    public record Drawing(Shape shape, String label, List<String> targets) {}

    /** A message in flight between two actors, with its type and its whole text. */
    public record Transit(String from, String to, String type, String text) {
        /** What it travels on. */
        public Link link() {
            return new Link(from, to);
        }
    }

    /** One direction between two actors. */
    public record Link(String from, String to) {}
}
