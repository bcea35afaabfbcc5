package org.synclab.linda.internal.world;

import java.util.Comparator;
import org.synclab.engine.Progress;
import org.synclab.linda.internal.vm.Local;

/** A process that has not ended. Its text is its name. */
public interface Actor {
    /** The order in which the rules deal with several. */
    Comparator<Actor> ORDER = Comparator.comparing(Actor::who);

    Identity who();

    Local local();

    /** See {@link Step#party}. */
    int party();

    default boolean isDaemon() {
        return who().routine().isDaemon();
    }

    /** The progress that it makes by an operation or an entry. */
    default Progress work() {
        return isDaemon() ? Progress.ACTED_AS_DAEMON : Progress.ACTED;
    }

    /** Whether it would starve if it only slept from now on. */
    default boolean awaitsMore() {
        return !isDaemon() && (local().hasSectionAhead() || local().isInOpenLoop());
    }

    /** The draw which says that this waiter gets a copy of a tuple that another takes. */
    default String reads() {
        return this + " reads";
    }
}
