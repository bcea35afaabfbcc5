package org.synclab.engine;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.synclab.engine.check.Query;

/** A scenario that is ready to run: a source of worlds in their initial state. Safe for several threads. */
public interface Model {
    /** A world for one run, which may be large and long. */
    World newWorld(Driver driver);

    /**
     * A source of worlds for one search. They share their tables, so each can {@linkplain World#restore restore} what
     * another saved, and each is used on a thread of its own. Their journals never record.
     *
     * @param wanted the figures that are asked for; those that would enlarge the state are otherwise left out
     */
    Function<Driver, World> newSearch(Set<String> wanted);

    /** The reductions that are right for that query, for the worlds of a {@linkplain #newSearch search}. */
    default List<Reduction> reductions(Query query) {
        return List.of();
    }

    /** The figures that every run has, in the order to report them. */
    List<String> figures();

    /** The figures among those that a search counts only if they are wanted. */
    default Set<String> costlyFigures() {
        return Set.of();
    }

    /** Whether a run might go round for ever with nobody getting further. If not, a check need not look for livelocks. */
    default boolean maySpin() {
        return true;
    }

    /** A clause on what to do about a variable whose number keeps growing, or empty. */
    default String adviceOnGrowth() {
        return "";
    }

    /** What a check's verdict takes for granted, each as a clause such as "no message is lost". */
    List<String> assumptions();
}
