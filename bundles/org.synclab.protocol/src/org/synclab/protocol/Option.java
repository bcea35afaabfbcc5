package org.synclab.protocol;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares an option of an algorithm, of a base class of its sites, or of a {@link Referee}. A declaration on a
 * subclass replaces an inherited one of the same name.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Option.All.class)
public @interface Option {
    /** The name in the scenario's {@code algorithm} block. */
    String name();

    /** The types of value accepted, besides the {@link #choices}. */
    Type[] types() default {};

    /** The strings accepted. */
    String[] choices() default {};

    /**
     * The default as a scenario would write it: {@code "3"}, {@code "0..10"}, {@code "\"grid\""}. It may use the options
     * declared before it, as in {@code "sites - k"}.
     */
    String byDefault();

    /** What the option means, in a sentence. */
    String description();

    /** The least int accepted, also inside a list or a range. */
    long min() default 0;

    /** The greatest int accepted, also inside a list or a range. */
    long max() default Integer.MAX_VALUE;

    /** The types that an option's value can have. */
    enum Type {
        /** Read with {@link Options#integer}. */
        INT,
        /** Read with {@link Options#number}. */
        FLOAT,
        /** Read with {@link Options#flag}. */
        BOOL,
        /** Any string. Read with {@link Options#text}. */
        STRING,
        /** An int or a range. Read with {@link Options#span}. */
        DURATION,
        /** A list of ints. Read with {@link Options#integers}. */
        INT_LIST,
        /** A list of sites for each site, edited as a matrix. Read with {@link Options#siteSets}. */
        SITE_SETS
    }

    /** Holds repeated declarations. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface All {
        /** The declarations, in order. */
        Option[] value();
    }
}
