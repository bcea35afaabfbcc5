package org.synclab.space.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Choice;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** The stored tuples, on a shelf for each length. */
final class Tuples {
    private final @Nullable Shelf[] shelves = new @Nullable Shelf[Shape.LONGEST + 1];
    private final Choice choice;
    private final SplittableRandom random;
    private int size;

    Tuples(Choice choice, SplittableRandom random) {
        this.choice = choice;
        this.random = random;
    }

    int size() {
        return size;
    }

    void add(Entry entry) {
        shelf(entry.tuple().size()).add(entry);
        size++;
    }

    void remove(Entry entry) {
        shelf(entry.tuple().size()).remove(entry);
        size--;
    }

    @Nullable
    Entry find(Template template) {
        return size == 0 ? null : shelf(template.size()).find(template, choice, random);
    }

    List<Entry> findAll(Template template) {
        return shelf(template.size()).findAll(template);
    }

    List<Tuple> oldest(int limit) {
        List<Entry> entries = new ArrayList<>();
        for (Shelf shelf : shelves) {
            if (shelf != null) {
                Lineup lineup = shelf.entries();
                IntStream.range(0, lineup.span())
                        .mapToObj(place -> (Entry) lineup.at(place))
                        .filter(entry -> !entry.isGone())
                        .limit(limit)
                        .forEach(entries::add);
            }
        }
        entries.sort(Comparator.comparingLong(entry -> entry.id));
        return entries.stream().limit(limit).map(entry -> entry.tuple()).toList();
    }

    private Shelf shelf(int length) {
        int place = Math.min(length, Shape.LONGEST);
        Shelf shelf = shelves[place];
        if (shelf == null) {
            shelf = new Shelf();
            shelves[place] = shelf;
        }
        return shelf;
    }
}
