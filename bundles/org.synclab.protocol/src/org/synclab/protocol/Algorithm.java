package org.synclab.protocol;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes an algorithm, so that it can be listed and offered without running any of its code. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Algorithm {
    /** What a scenario writes after {@code algorithm}, such as {@code "ricart-agrawala"}. */
    String id();

    /** The name to show. Defaults to the id. */
    String title() default "";

    /** How it works, in a sentence or two. */
    String description() default "";

    /** Its theoretical cost in words. {@link Review#cost} gives the numbers. */
    String cost() default "";

    /** What it relies on. A scenario that breaks one of these draws a warning. */
    Assumption[] assumes() default {};

    /** The names of its {@linkplain Site#note notes}, after which a timeline can crash a site. */
    String[] events() default {};

    /** What goes wrong, for a variant that is wrong on purpose. Empty for a right algorithm. */
    String flaw() default "";

    /**
     * The site classes, where sites play different roles; see {@link Referee#role}. By default the annotated class is
     * the only one.
     */
    Class<? extends Site>[] roles() default {};
}
