package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.synclab.engine.Interner;
import org.synclab.engine.Journal;
import org.synclab.engine.Progress;
import org.synclab.engine.check.Query;

/** Hears a step and gives its {@link Label}'s number. It also keeps the figures that are part of the state. */
final class Labeller implements Journal {
    private final Interner<Label> labels;
    private final List<String> figures;
    private final List<String> counted;
    private final int[] counts;
    private final IntArrayList facts = new IntArrayList();
    private final Label current = new Label(facts);
    private final Map<Label, Integer> known = new HashMap<>();
    private boolean listening = true;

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

    void add(int tag, int subject) {
        if (listening) {
            facts.add(tag);
            facts.add(subject);
        }
    }

    /** The number of what was heard since the last call. */
    int finish() {
        if (!listening) {
            return 0;
        }
        Integer id = known.get(current);
        if (id == null) {
            Label copy = new Label(facts.clone());
            id = labels.id(copy);
            known.put(copy, id);
        }
        facts.clear();
        return id;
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
