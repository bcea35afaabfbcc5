package org.synclab.linda.internal.search;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.synclab.engine.Reduction;
import org.synclab.engine.Step;
import org.synclab.engine.World;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.world.LindaWorld;
import org.synclab.linda.internal.world.Move;

/**
 * Stores one state for all that differ only in which process is in which local state. No code and no condition can see a
 * process's name. The rules do, in the order in which they serve waiters, so no waiter may ever be served.
 */
public final class Symmetry implements Reduction.Guide {
    private final SearchStore store;
    private final Tables tables;
    private final StandIns standIns;
    private final Comparator<Situation> order;
    private Situation[] renamed = {};

    /** Guides a world of a search. */
    public Symmetry(World world, StandIns standIns) {
        this.store = (SearchStore) ((LindaWorld<?>) world).store();
        this.tables = store.tables;
        this.standIns = standIns;
        this.order = (a, b) -> StandIns.compare(a, b, tables);
    }

    /** Of two in equal states, either leads to the same stored states. */
    @Override
    public List<Step> select(List<Step> enabled) {
        List<Step> distinct = new ArrayList<>(enabled.size());
        Local before = null;
        for (Step step : enabled) {
            Move move = (Move) step;
            if (!move.local().equals(before) || !standIns.renames(move.who())) {
                distinct.add(step);
            }
            before = move.local();
        }
        return distinct;
    }

    @Override
    public boolean normalise(IntArrayList snapshot) {
        // Those whom init has spawned will start in the order of their names.
        if (store.isInitializing()) {
            return false;
        }
        Seats seats = store.seats;
        if (renamed.length != seats.size()) {
            renamed = new Situation[seats.size()];
        }
        boolean inOrder = true;
        for (int at = 0; at < renamed.length; at++) {
            Situation situation = seats.get(at).situation;
            renamed[at] = standIns.of(situation, tables);
            inOrder &= renamed[at] == situation;
        }
        if (!inOrder) {
            Arrays.sort(renamed, order);
            numberNamesakes();
        }
        return store.reseat(snapshot, renamed);
    }

    private void numberNamesakes() {
        int party = Situation.UNKNOWN;
        int number = 0;
        for (int at = 0; at < renamed.length; at++) {
            number = renamed[at].party == party ? number + 1 : 1;
            party = renamed[at].party;
            if (number > 1) {
                renamed[at] = StandIns.numbered(renamed[at], number, tables);
            }
        }
    }
}
