package org.synclab.engine.internal;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.function.IntFunction;
import org.synclab.engine.Chooser;

/** Gives every sequence of answers in turn, when one step is taken again and again from one state. */
public final class Odometer implements Chooser {
    private final LongArrayList answers = new LongArrayList();
    private final LongArrayList lastAnswers = new LongArrayList();
    private int asked;

    /** Prepares the next sequence. Returns false after the last, and is then ready for another step. */
    public boolean turn() {
        asked = 0;
        while (!answers.isEmpty()) {
            int last = answers.size() - 1;
            if (answers.getLong(last) < lastAnswers.getLong(last)) {
                answers.set(last, answers.getLong(last) + 1);
                return true;
            }
            answers.size(last);
            lastAnswers.size(last);
        }
        return false;
    }

    /** How many questions with several answers the step has asked so far. */
    public int asked() {
        return asked;
    }

    /** Gives up the step's remaining sequences. */
    public void reset() {
        asked = 0;
        answers.clear();
        lastAnswers.clear();
    }

    @Override
    public long draw(long min, long max) {
        if (min == max) {
            return min;
        }
        if (asked == answers.size()) {
            answers.add(min);
            lastAnswers.add(max);
        }
        return answers.getLong(asked++);
    }

    @Override
    public int pick(int count, IntFunction<String> meaning) {
        return (int) draw(0, count - 1);
    }

    @Override
    public boolean allows(String meaning) {
        return draw(0, 1) == 1;
    }

    @Override
    public boolean passesTime() {
        return false;
    }

    @Override
    public long drawTime(long min, long max) {
        return min;
    }
}
