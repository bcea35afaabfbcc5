package org.synclab.charts.internal;

import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps labels from piling up: each takes a free place, or is left out. */
public final class Labels {
    private static final int COLUMN = 64;

    private final Map<Integer, List<Rectangle2D>> taken = new HashMap<>();

    /** Takes the place if it is free, and says whether it was. */
    public boolean claim(Rectangle2D place) {
        for (int column = column(place.getMinX()); column <= column(place.getMaxX()); column++) {
            for (Rectangle2D other : taken.getOrDefault(column, List.of())) {
                if (other.intersects(place)) {
                    return false;
                }
            }
        }
        block(place);
        return true;
    }

    /** Takes the place in any case. */
    public void block(Rectangle2D place) {
        for (int column = column(place.getMinX()); column <= column(place.getMaxX()); column++) {
            taken.computeIfAbsent(column, empty -> new ArrayList<>()).add(place);
        }
    }

    private static int column(double x) {
        return (int) Math.floor(x / COLUMN);
    }
}
