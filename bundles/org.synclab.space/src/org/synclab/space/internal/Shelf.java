package org.synclab.space.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Choice;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/**
 * The tuples of one length. It starts without an index, and builds one for a template's shape the first time that a
 * search of that shape passes over more than a few tuples in vain.
 */
final class Shelf {
    private static final int PATIENCE = 8;
    private static final int MOST_INDEXES = 8;
    private static final Index[] NO_INDEXES = {};
    private static final Lineup NO_ENTRIES = new ItemQueue();

    private final ItemQueue all = new ItemQueue();
    private Index[] indexes = NO_INDEXES;

    Lineup entries() {
        return all;
    }

    void add(Entry entry) {
        all.add(entry);
        for (Index index : indexes) {
            index.add(index.shape.key(entry.tuple()), entry);
        }
    }

    void remove(Entry entry) {
        Tuple tuple = entry.tuple();
        entry.discard();
        all.dropOne();
        for (Index index : indexes) {
            index.dropOne(index.shape.key(tuple));
        }
    }

    @Nullable
    Entry find(Template template, Choice choice, SplittableRandom random) {
        Lineup lineup = candidates(template);
        Entry entry = probe(lineup, template, choice, random, PATIENCE);
        if (entry != null || (lineup.span() <= PATIENCE && choice != Choice.RANDOM)) {
            return entry;
        }
        if (lineup.span() > PATIENCE) {
            lineup = exactCandidates(template);
        }
        if (choice != Choice.RANDOM) {
            return probe(lineup, template, choice, random, lineup.span());
        }
        entry = probe(lineup, template, choice, random, 4 * PATIENCE);
        if (entry != null) {
            return entry;
        }
        List<Entry> matches = matches(lineup, template);
        return matches.isEmpty() ? null : matches.get(random.nextInt(matches.size()));
    }

    /** All matches, oldest first. */
    List<Entry> findAll(Template template) {
        Lineup lineup = candidates(template);
        List<Entry> matches = matches(lineup, template);
        if (lineup.span() > 4 * matches.size() + PATIENCE) {
            exactCandidates(template);
        }
        return matches;
    }

    /** Looks at up to so many places. Random places make a uniform choice, because each try is uniform. */
    private static @Nullable Entry probe(
            Lineup lineup, Template template, Choice choice, SplittableRandom random, int most) {
        int span = lineup.span();
        for (int i = 0; i < span && i < most; i++) {
            int place = choice == Choice.OLDEST ? i : choice == Choice.NEWEST ? span - 1 - i : random.nextInt(span);
            Entry entry = (Entry) lineup.at(place);
            if (!entry.isGone() && template.matches(entry.tuple())) {
                return entry;
            }
        }
        return null;
    }

    private static List<Entry> matches(Lineup lineup, Template template) {
        List<Entry> matches = new ArrayList<>();
        for (int i = 0; i < lineup.span(); i++) {
            Entry entry = (Entry) lineup.at(i);
            if (!entry.isGone() && template.matches(entry.tuple())) {
                matches.add(entry);
            }
        }
        return matches;
    }

    /** The shortest lineup that the present indexes offer and that holds every match. */
    private Lineup candidates(Template template) {
        Lineup best = all;
        if (indexes.length > 0 && best.span() > 1) {
            Shape shape = Shape.of(template);
            for (Index index : indexes) {
                if (shape.covers(index.shape)) {
                    Lineup lineup = lookUp(index, template);
                    best = lineup.span() < best.span() ? lineup : best;
                }
            }
        }
        return best;
    }

    private Lineup exactCandidates(Template template) {
        Shape shape = Shape.of(template);
        for (Index index : indexes) {
            if (index.shape.sameAs(shape)) {
                return lookUp(index, template);
            }
        }
        return lookUp(build(shape), template);
    }

    private Index build(Shape shape) {
        Index built = new Index(shape);
        for (int i = 0; i < all.span(); i++) {
            Entry entry = (Entry) all.at(i);
            if (!entry.isGone()) {
                built.add(shape.key(entry.tuple()), entry);
            }
        }
        // The new index may well serve the narrower shapes too. Where it does not, theirs come back and then stay.
        List<Index> kept = new ArrayList<>(List.of(indexes));
        kept.removeIf(index -> index.shape.covers(shape));
        if (kept.size() == MOST_INDEXES) {
            kept.removeFirst();
        }
        kept.add(built);
        indexes = kept.toArray(NO_INDEXES);
        return built;
    }

    private static Lineup lookUp(Index index, Template template) {
        Lineup lineup = index.get(index.shape.key(template));
        return lineup == null ? NO_ENTRIES : lineup;
    }
}
