package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;

/**
 * What one thread learns about a run of stored states. It changes nothing shared, so that the search can take in the
 * slices in order, as if one thread had done it all.
 */
final class Slice {
    /** Set in {@link #successors} in place of a state's number, for one that was not stored yet. */
    static final int NEW = StateStore.ABSENT;

    /** A slice ends early past this size, so that states with very many successors cannot fill the heap. */
    private static final int MAX_BYTES = 1 << 20;

    /** For each state: its {@link Label}, and where its successors end. */
    final IntArrayList states = new IntArrayList();

    /** For each successor: its label, its number, and where its bytes end. */
    final IntArrayList successors = new IntArrayList();

    /** The hashes of the successors that are new. */
    final IntArrayList hashes = new IntArrayList();

    final Packed packed = new Packed();
    final Deque<Remark> remarks = new ArrayDeque<>();
    int first;
    int end;

    /** See {@link StateStore#warm}. */
    int warmth;

    private final IntArrayList scratch = new IntArrayList();
    private int branches;

    /** The few states about which there is something to say. */
    record Remark(
            int state, List<Violation> violations, boolean over, boolean deadlock, boolean tooWide, BitSet probes) {}

    void fill(Walker walker, StateStore store, Query query, BitSet openProbes, Limits limits) {
        expand(walker, query, openProbes, limits);
        warm(store);
        int[] found = successors.elements();
        int unknown = 0;
        for (int i = 0; i < hashes.size(); i++) {
            found[3 * i + 1] =
                    store.find(hashes.getInt(i), packed.bytes, i == 0 ? 0 : found[3 * i - 1], found[3 * i + 2]);
            if (found[3 * i + 1] == NEW) {
                hashes.set(unknown++, hashes.getInt(i));
            }
        }
        hashes.size(unknown);
    }

    void warm(StateStore store) {
        warmth = store.warm(hashes, scratch);
    }

    private void expand(Walker walker, Query query, BitSet openProbes, Limits limits) {
        hashes.clear();
        states.clear();
        successors.clear();
        remarks.clear();
        packed.size = 0;
        Walker.Visitor visitor = (step, snapshot, label) -> {
            hashes.add(packed.append(snapshot));
            successors.add(label);
            successors.add(NEW);
            successors.add(packed.size);
            return ++branches <= Stop.MAX_SUCCESSORS && (branches % 1024 != 0 || !limits.isOut());
        };
        for (int state = first; state < end && packed.size < MAX_BYTES && successors.size() < MAX_BYTES; state++) {
            World world = walker.goTo(state);
            List<Violation> violations = state == 0 ? List.of() : world.violations();
            boolean over = state != 0 && violations.isEmpty() && world.isOver();
            boolean ends = over || !violations.isEmpty();
            BitSet probes = state == 0 || openProbes.isEmpty() ? null : probe(walker, world, query, openProbes, ends);
            if (query.starvation() && state != 0 && !ends) {
                world.forEachWaiting(party -> walker.labeller.add(Label.WAITS, party));
            }
            states.add(query.starvation() ? walker.labeller.finish() : 0);
            branches = 0;
            boolean tooWide = !ends && !walker.forEachSuccessor(query.starvation(), visitor);
            states.add(successors.size());
            if (ends || tooWide || probes != null) {
                remarks.add(new Remark(
                        state,
                        violations,
                        over,
                        over && world.isAnyoneBlocked(),
                        tooWide,
                        probes == null ? new BitSet() : probes));
            }
            if (tooWide || state % 16 == 0 && limits.isOut()) {
                return;
            }
        }
    }

    private static @Nullable BitSet probe(Walker walker, World world, Query query, BitSet open, boolean ends) {
        BitSet hits = null;
        for (int i = open.nextSetBit(0); i >= 0; i = open.nextSetBit(i + 1)) {
            Query.Probe probe = query.probes().get(i);
            if ((ends || !probe.onlyAtEnds()) && probe.test().test(world, walker.labeller::figure)) {
                hits = hits == null ? new BitSet() : hits;
                hits.set(i);
            }
        }
        return hits;
    }
}
