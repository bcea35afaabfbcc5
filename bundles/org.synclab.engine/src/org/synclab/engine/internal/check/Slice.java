package org.synclab.engine.internal.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;

/**
 * A run of stored states, and what one thread learns about them. It works on copies and changes nothing shared, so that the
 * search can take in the slices in order, as if one thread had done it all.
 */
final class Slice {
    /** A slice ends early past this size, so that states with very many successors cannot fill the heap. */
    private static final int MAX_BYTES = 1 << 20;

    /** For each state that was expanded: its {@link Label}, and how many successors there are up to its last. */
    final IntArrayList expanded = new IntArrayList();

    /** For each successor: its label, and where its bytes end. */
    final IntArrayList successors = new IntArrayList();

    /** For each state that was expanded, its {@link Walker#used}. */
    final IntArrayList used = new IntArrayList();

    final IntArrayList hashes = new IntArrayList();

    final Packed packed = new Packed();
    final Deque<Remark> remarks = new ArrayDeque<>();
    int end;

    private final Packed states = new Packed();
    private final IntArrayList stateEnds = new IntArrayList();

    private BitSet openProbes = new BitSet();
    private boolean labelled;
    private int first;
    private int branches;

    /** The few states about which there is something to say. */
    record Remark(
            int state, List<Violation> violations, boolean over, boolean deadlock, boolean tooWide, BitSet probes) {}

    /** Copies what is needed to expand those states. */
    void load(StateStore store, int from, int to, BitSet probes, boolean withLabels) {
        first = from;
        end = to;
        openProbes = (BitSet) probes.clone();
        labelled = withLabels;
        states.size = 0;
        stateEnds.clear();

        for (int state = from; state < to; state++) {
            store.copy(state, states);
            stateEnds.add(states.size);
        }
        expanded.clear();
        successors.clear();
        hashes.clear();
        used.clear();
        remarks.clear();
        packed.size = 0;
    }

    void expand(Walker walker, Query query, Cutoff limits) {
        walker.labeller.listen(labelled);
        Walker.Visitor visitor = (snapshot, label) -> {
            hashes.add(packed.append(snapshot));

            successors.add(label);
            successors.add(packed.size);
            return ++branches <= Stop.MAX_SUCCESSORS && (branches % 1024 != 0 || !limits.isOut());
        };
        for (int i = 0; i < stateEnds.size() && packed.size < MAX_BYTES; i++) {
            boolean root = first + i == 0;
            World world = walker.goTo(states.bytes, i == 0 ? 0 : stateEnds.getInt(i - 1), stateEnds.getInt(i));
            List<Violation> violations = root ? List.of() : world.violations();
            boolean over = !root && violations.isEmpty() && world.isOver();
            boolean ends = over || !violations.isEmpty();
            BitSet probes = root || openProbes.isEmpty() ? null : walker.probe(openProbes, ends);
            if (query.starvation() && !root && !ends) {
                world.forEachWaiting((awaited, party) -> walker.labeller.progress(party, awaited));
            }
            expanded.add(query.starvation() ? walker.labeller.finish() : 0);
            branches = 0;
            boolean tooWide = !ends && !walker.forEachSuccessor(query.starvation(), visitor);
            expanded.add(hashes.size());
            used.add(ends ? 0 : walker.used);
            if (ends || tooWide || probes != null) {
                remarks.add(new Remark(
                        first + i,
                        violations,
                        over,
                        over && world.isAnyoneBlocked(),
                        tooWide,
                        probes == null ? new BitSet() : probes));
            }
            if (tooWide || i % 16 == 15 && limits.isOut()) {
                return;
            }
        }
    }
}
