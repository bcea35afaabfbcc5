package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Interner;
import org.synclab.engine.Journal;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.engine.check.Query;

/** Hears a step and gives its {@link Label}'s number. It also keeps the figures that are part of the state. */
final class Labeller implements Journal {
    private final Interner<Label> labels;
    private final List<String> figures;
    private final List<String> counted;
    private final int[] counts;
    private final Heard nothing = new Heard(null, 0, 0);
    private Heard heard = nothing;
    private boolean listening = true;

    /** A node in the tree of the sequences of facts heard so far, so that a step costs no hashing of lists. */
    private static final class Heard {
        final @Nullable Heard before;
        final int tag;
        final int subject;
        final Int2ObjectOpenHashMap<Heard> further = new Int2ObjectOpenHashMap<>(2);
        int label = -1;

        Heard(@Nullable Heard before, int tag, int subject) {
            this.before = before;
            this.tag = tag;
            this.subject = subject;
        }

        Heard then(int nextTag, int nextSubject) {
            int key = nextSubject * Label.TAGS + nextTag;
            Heard next = further.get(key);
            if (next == null) {
                next = new Heard(this, nextTag, nextSubject);
                further.put(key, next);
            }
            return next;
        }
    }

    Labeller(Interner<Label> labels, Query query) {
        this.labels = labels;
        figures = query.figures();
        counted = query.counted();
        counts = new int[counted.size()];
    }

    /** Without a graph, nobody needs labels. */
    void listen(boolean wanted) {
        listening = wanted;
    }

    @Override
    public void count(String figure) {
        int index = listening ? figures.indexOf(figure) : -1;
        if (index >= 0) {
            add(Label.COUNTS, index);
        }
        index = counts.length == 0 ? -1 : counted.indexOf(figure);
        if (index >= 0) {
            counts[index]++;
        }
    }

    @Override
    public void progress(int party, Progress progress) {
        add(Label.tagOf(progress), party);
    }

    void addFairness(Step step) {
        Step.Fairness fairness = step.fairness();
        if (fairness == Step.Fairness.OWED) {
            add(Label.MOVES, step.party());
        } else if (fairness == Step.Fairness.FINITE) {
            add(Label.FINITE, 0);
        }
    }

    void add(int tag, int subject) {
        if (listening) {
            heard = heard.then(tag, subject);
        }
    }

    /** The number of what was heard since the last call. */
    int finish() {
        Heard all = heard;
        heard = nothing;
        if (all.label < 0) {
            IntArrayList facts = new IntArrayList();
            for (Heard fact = all; fact.before instanceof Heard before; fact = before) {
                facts.add(fact.tag);
                facts.add(fact.subject);
            }
            all.label = labels.id(new Label(facts));
        }
        return all.label;
    }

    long figure(String name) {
        return counts[counted.indexOf(name)];
    }

    void save(IntArrayList snapshot) {
        for (int count : counts) {
            snapshot.add(count);
        }
    }

    /** Takes its part off the snapshot's end, and returns the length of the world's part. */
    int restore(IntArrayList snapshot) {
        int rest = snapshot.size() - counts.length;
        for (int i = 0; i < counts.length; i++) {
            counts[i] = snapshot.getInt(rest + i);
        }
        return rest;
    }

    void clearCounts() {
        Arrays.fill(counts, 0);
    }
}
