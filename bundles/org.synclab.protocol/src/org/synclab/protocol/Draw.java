package org.synclab.protocol;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Asks the structure view to draw a field of a site. The field names sites as an int (0 is none), a record with an int
 * component called {@code site}, or a collection of those; a boolean array names the sites whose entry is true.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Draw {
    /** How to draw it. */
    Shape value();

    /** The things that can be drawn. A later release may add more. */
    enum Shape {
        /** An edge of a tree, from this site to the one named. */
        PARENT,
        /** A link in a distributed queue, from this site to its successor. */
        NEXT,
        /** This site has the token if the field is true, or is an object and not null. */
        TOKEN,
        /** Sites queueing at this site, in the collection's order. */
        QUEUE,
        /** The sites whose permission or lock this site holds. */
        PERMISSIONS,
        /** This site's quorum. */
        QUORUM,
        /** The site that this arbiter is locked for. */
        LOCK,
        /** The sites that this one needs an answer from, drawn while it waits. */
        WAITS_FOR
    }
}
