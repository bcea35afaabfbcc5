package org.synclab.network.internal;

import it.unimi.dsi.fastutil.ints.IntAVLTreeSet;
import it.unimi.dsi.fastutil.ints.IntSortedSet;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.Arrays;

/** Every site's {@link Status}. Entry 0 holds the prompts for a site that is yet to be drawn. */
final class Statuses {
    private static final int UNKNOWN = -1;

    private final Status[] statuses;
    private final int[] ids;
    private final Tables tables;
    private final IntSortedSet crashed = new IntAVLTreeSet();
    private final Object2IntOpenHashMap<String> inside = new Object2IntOpenHashMap<>();
    private int foregroundAlarms;

    Statuses(int sites, Tables tables) {
        this.tables = tables;
        statuses = new Status[sites + 1];
        ids = new int[sites + 1];
        Arrays.fill(statuses, Status.IDLE);
        Arrays.fill(ids, UNKNOWN);
    }

    Status get(int site) {
        return statuses[site];
    }

    void set(int site, Status status) {
        tally(statuses[site], -1);
        tally(status, 1);
        if (status.crashed()) {
            crashed.add(site);
        } else if (statuses[site].crashed()) {
            crashed.remove(site);
        }
        statuses[site] = status;
        ids[site] = UNKNOWN;
    }

    boolean hasForegroundAlarms() {
        return foregroundAlarms > 0;
    }

    /** How many sites are up. */
    int liveCount() {
        return statuses.length - 1 - crashed.size();
    }

    /** The site at that index among those that are up. */
    int liveSite(int index) {
        int site = index + 1;
        for (int down : crashed) {
            site += down <= site ? 1 : 0;
        }
        return site;
    }

    /** The site's index among those that are up, or -1. */
    int liveIndex(int site) {
        return site < 1 || crashed.contains(site)
                ? -1
                : site - 1 - crashed.headSet(site).size();
    }

    int inside(String section) {
        return inside.getInt(section);
    }

    int id(int site) {
        if (ids[site] == UNKNOWN) {
            ids[site] = tables.statuses.id(statuses[site]);
        }
        return ids[site];
    }

    void restore(int site, int id) {
        if (ids[site] != id) {
            set(site, tables.statuses.get(id));
            ids[site] = id;
        }
    }

    private void tally(Status status, int sign) {
        foregroundAlarms += sign * status.foregroundAlarms();
        if (!status.section().isEmpty()) {
            inside.addTo(status.section(), sign);
        }
    }
}
