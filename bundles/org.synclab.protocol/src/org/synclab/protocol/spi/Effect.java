package org.synclab.protocol.spi;

import org.synclab.protocol.Span;

/** What a handler does to the world outside its own fields, as data. */
public sealed interface Effect {
    /** Whether the handler waits for an answer. */
    default boolean isQuestion() {
        return this instanceof Draw || this instanceof Load || this instanceof Use;
    }

    /** What a site can do. */
    sealed interface OfSite extends Effect {}

    /** What a referee can do. */
    sealed interface OfReferee extends Effect {}

    /** Sends a message. */
    record Send(int to, Payload message) implements OfSite {}

    /** Sets or replaces a timer. */
    record SetTimer(String name, Span delay, Urgency urgency) implements OfSite {}

    /** Cancels a timer. */
    record CancelTimer(String name) implements OfSite {}

    /** Asks for a Long from min to max. */
    record Draw(long min, long max) implements OfSite, OfReferee {}

    /** Writes durably. */
    record Store(String key, Payload value) implements OfSite {}

    /** Asks for the stored {@link Payload}, or null. */
    record Load(String key) implements OfSite {}

    /** Marks a named event. */
    record Note(String name, String text) implements OfSite {}

    /** Prints a line. */
    record Print(String line) implements OfSite {}

    /** Begins or ends a wait of the site's own, apart from any that its referee declares. */
    record Await(boolean begins) implements OfSite {}

    /** Reports to the referee. */
    record Report(Payload report) implements OfSite {}

    /** Asks the referee for a {@link Payload}. */
    record Use(Payload request) implements OfSite {}

    /** Begins or ends a run of effects that no crash can split. */
    record Join(boolean begins) implements OfSite {}

    /** Has a site act after a delay, or at a time if that is absolute. */
    record Prompt(int site, String verb, Span time, boolean absolute) implements OfReferee {
        /** Stands for a site that is drawn once the network is quiet. */
        public static final int ANY_SITE = 0;
    }

    /** A site begins to wait. */
    record Wait(int site, String event) implements OfReferee {}

    /** A site ends its wait. */
    record Resume(int site, String event) implements OfReferee {}

    /** A site enters a section. */
    record Enter(int site, String section) implements OfReferee {}

    /** A site leaves its section. */
    record Leave(int site) implements OfReferee {}

    /** Marks a named event at a site. */
    record Mark(int site, String name, String text) implements OfReferee {}

    /** Adds 1 to a figure. */
    record Count(String figure) implements OfReferee {}

    /** Ends the run. */
    record Violate(String promise, String reason) implements OfReferee {}

    /** Watches the messages that a site sends in the rest of the step. */
    record Watch(int site) implements OfReferee {}

    /** Answers a {@link Use}, or tags a message. */
    record Answer(Payload value) implements OfReferee {}
}
