package org.synclab.protocol;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes the kind of problem that a {@link Referee} poses. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Kind {
    /** Among the {@link #verbs}, it stands for all that the algorithm handles. */
    String ANY_VERB = "*";

    /** A short name, such as {@code "mutex"}. */
    String id();

    /** The name to show, such as "Mutual exclusion". */
    String title();

    /** The figures that it {@linkplain Referee#count counts}. Every kind also has {@code messages}. */
    String[] figures() default {};

    /** Figures that enlarge a check, and are counted there only on demand; see {@link Referee#tracks}. */
    String[] costlyFigures() default {};

    /** The figure that counts units of work, by which messages are divided to give a cost. Empty if none does. */
    String unit() default "";

    /** The verbs that it adds to the timeline, each written {@code at TIME verb SITE …}; see {@link Referee#script}. */
    String[] verbs() default {};

    /**
     * The verbs of the {@linkplain Referee#prompt prompts} that a site is free never to follow, such as asking. It is
     * starvation if another site waits until it does. Figures range over the runs in which they all come, and a prompt
     * {@linkplain Referee#promptAt at a time} always does.
     */
    String[] optional() default {};

    /** The names under which it reports {@linkplain Referee#violate violations}, for {@code violated(name)}. */
    String[] promises() default {};

    /** The names of its waits and marks, after which a timeline can crash a site. */
    String[] events() default {};

    /** The sections that its sites {@linkplain Referee#enter enter}, for {@code inside(name)}. */
    String[] sections() default {};
}
