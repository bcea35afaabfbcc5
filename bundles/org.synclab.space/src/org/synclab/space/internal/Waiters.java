package org.synclab.space.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.Wake;

/**
 * The waiters. A few are kept in a chain, which costs two threads that take turns far less shared memory than an index.
 * More have an index for each length and shape of template, so that an out meets only likely matches.
 */
final class Waiters {
    private static final int FEW = 4;
    private static final int SPARE_INDEXES = 8;
    private static final Index[] NO_INDEXES = {};
    private static final Comparator<Waiter> LONGEST_FIRST = Comparator.comparingLong(waiter -> waiter.id);

    private final Index[][] indexes = new Index[Shape.LONGEST + 1][];
    private final Wake wake;
    private final SplittableRandom random;
    private int size;

    /** The newest waiter, at the head of all others; null if they are indexed. */
    private @Nullable Waiter chain;

    Waiters(Wake wake, SplittableRandom random) {
        this.wake = wake;
        this.random = random;
        Arrays.fill(indexes, NO_INDEXES);
    }

    int size() {
        return size;
    }

    void add(Waiter waiter) {
        if (size == 0 || (chain != null && size < FEW)) {
            waiter.next = chain;
            chain = waiter;
        } else {
            for (Waiter chained = chain; chained != null; chained = chain) {
                unchain(chained);
                index(chained);
            }
            index(waiter);
        }
        size++;
    }

    void remove(Waiter waiter) {
        waiter.left = true;
        if (chain != null) {
            unchain(waiter);
        } else {
            Template template = waiter.request.template();
            Index index = indexFor(template);
            index.dropOne(index.shape.key(template));
        }
        size--;
    }

    private void index(Waiter waiter) {
        Template template = waiter.request.template();
        Index index = indexFor(template);
        index.add(index.shape.key(template), waiter);
    }

    private void unchain(Waiter waiter) {
        if (chain == waiter) {
            chain = waiter.next;
        }
        for (Waiter newer = chain; newer != null; newer = newer.next) {
            if (newer.next == waiter) {
                newer.next = waiter.next;
            }
        }
        waiter.next = null;
    }

    /** Whom a new tuple concerns, in order: in a race all that match, and otherwise those up to the first take. */
    List<Waiter> concernedBy(Tuple tuple) {
        if (size == 0) {
            return List.of();
        }
        List<Waiter> found = new ArrayList<>(2);
        if (chain == null) {
            for (Index index : indexes[Math.min(tuple.size(), Shape.LONGEST)]) {
                Lineup lineup = index.isEmpty() ? null : index.get(index.shape.key(tuple));
                if (lineup != null) {
                    collect(lineup, tuple, found);
                }
            }
        }
        for (Waiter waiter = chain; waiter != null; waiter = waiter.next) {
            collect(waiter, tuple, found);
        }
        return found.size() > 1 ? inTurn(found) : found;
    }

    private void collect(Lineup lineup, Tuple tuple, List<Waiter> found) {
        int span = lineup.span();
        int start = wake == Wake.ANY && span > 1 ? random.nextInt(span) : 0;
        for (int i = start; i < start + span; i++) {
            Waiter waiter = (Waiter) lineup.at(i < span ? i : i - span);
            if (!waiter.isGone() && waiter.request.template().matches(tuple)) {
                found.add(waiter);
                if (endsRound(waiter)) {
                    return;
                }
            }
        }
    }

    private List<Waiter> inTurn(List<Waiter> found) {
        if (wake == Wake.FIFO) {
            found.sort(LONGEST_FIRST);
        } else {
            Collections.shuffle(found, random);
        }
        for (int i = 0; i < found.size(); i++) {
            if (endsRound(found.get(i))) {
                return found.subList(0, i + 1);
            }
        }
        return found;
    }

    private boolean endsRound(Waiter waiter) {
        return wake != Wake.RACE && waiter.request.operation().takes();
    }

    /** Every waiter, longest first. */
    List<Waiter> all() {
        List<Waiter> all = new ArrayList<>();
        for (Waiter waiter = chain; waiter != null; waiter = waiter.next) {
            all.add(waiter);
        }
        for (Index[] ofLength : indexes) {
            for (Index index : ofLength) {
                index.forEach(item -> all.add((Waiter) item));
            }
        }
        all.sort(LONGEST_FIRST);
        return all;
    }

    private Index indexFor(Template template) {
        Shape shape = Shape.of(template);
        int length = Math.min(template.size(), Shape.LONGEST);
        for (Index index : indexes[length]) {
            if (index.shape.sameAs(shape)) {
                return index;
            }
        }
        List<Index> kept = new ArrayList<>(List.of(indexes[length]));
        if (kept.size() >= SPARE_INDEXES) {
            kept.removeIf(Index::isEmpty);
        }
        Index added = new Index(shape);
        kept.add(added);
        indexes[length] = kept.toArray(NO_INDEXES);
        return added;
    }
}
