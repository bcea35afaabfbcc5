package org.synclab.charts.diagram;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A part of a painted diagram that answers to the mouse.
 *
 * @param area where, in the viewport's pixels
 * @param isOffer whether the index is an offer's; otherwise it is an event's
 * @param index which one
 */
public record Hit(Rectangle2D area, boolean isOffer, int index) {
    /** Of the hits under a point, the one whose centre is nearest. */
    public static Optional<Hit> at(List<Hit> hits, double x, double y) {
        return hits.stream()
                .filter(hit -> hit.area().contains(x, y))
                .min(Comparator.comparingDouble(hit -> Point2D.distance(
                        x, y, hit.area().getCenterX(), hit.area().getCenterY())));
    }
}
