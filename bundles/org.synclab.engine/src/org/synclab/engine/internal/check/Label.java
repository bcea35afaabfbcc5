package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.synclab.engine.Progress;

/**
 * What the analyses need to know of a step, or of a state. Few are distinct, so an edge stores only a label's number.
 *
 * @param facts pairs of a tag and a party or figure
 */
record Label(IntList facts) {
    /** The party moves, and fairness owes it that. */
    static final int MOVES = 0;

    /** The figure rises by 1. */
    static final int COUNTS = 1;

    /** The step is one that a fair run takes only finitely often. Its subject is 0. */
    static final int FINITE = 2;

    /** A reduction has guessed where the step leads. Its subject is 0. */
    static final int GUESSES = 3;

    static final int TAGS = GUESSES + 1 + Progress.values().length;

    /** In a step's label, the party makes that progress. In a state's, it awaits it. */
    static int tagOf(Progress progress) {
        return GUESSES + 1 + progress.ordinal();
    }

    int count(int tag, int subject) {
        int count = 0;
        for (int i = 0; i < facts.size(); i += 2) {
            count += facts.getInt(i) == tag && facts.getInt(i + 1) == subject ? 1 : 0;
        }
        return count;
    }

    /** The figures that rise, in no order of events. */
    IntList counts() {
        return IntArrayList.toList(subjects(COUNTS).sorted());
    }

    IntStream subjects(int tag) {
        return IntStream.range(0, facts.size() / 2)
                .filter(i -> facts.getInt(2 * i) == tag)
                .map(i -> facts.getInt(2 * i + 1));
    }

    void forEachProgress(ObjIntConsumer<Progress> action) {
        for (Progress progress : Progress.values()) {
            subjects(tagOf(progress)).forEach(party -> action.accept(progress, party));
        }
    }
}
