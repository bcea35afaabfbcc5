package org.synclab.engine.internal.network;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Every site's {@link Status}. Entry 0 holds the prompts for a site that is yet to be drawn. */
final class Statuses {
    private static final int UNKNOWN = -1;

    private final Status[] statuses;
    private final int[] ids;
    private final Tables tables;
    private int foregroundAlarms;
    private int crashed;
    private int inside;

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
        statuses[site] = status;
        ids[site] = UNKNOWN;
    }

    boolean hasForegroundAlarms() {
        return foregroundAlarms > 0;
    }

    /** The sites that are up, in order. */
    List<Integer> live() {
        if (crashed > 0) {
            return IntStream.range(1, statuses.length)
                    .filter(site -> !statuses[site].crashed())
                    .boxed()
                    .toList();
        }
        return new AbstractList<>() {
            @Override
            public Integer get(int index) {
                return index + 1;
            }

            @Override
            public int size() {
                return statuses.length - 1;
            }
        };
    }

    int inside(String section) {
        int count = 0;
        for (int site = 1; inside > 0 && site < statuses.length; site++) {
            count += statuses[site].section().equals(section) ? 1 : 0;
        }
        return count;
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
        crashed += status.crashed() ? sign : 0;
        inside += status.section().isEmpty() ? 0 : sign;
    }
}
