package org.synclab.mutex;

import java.util.stream.IntStream;

/**
 * The plane of order q, which has q² + q + 1 points and as many lines, any two of which meet.
 *
 * <p>Its points are the pairs (x, y) of a finite field, then one for each slope, then one for the vertical. The orders
 * 0 and 1 give a single point and a triangle.
 */
record ProjectivePlane(int order) {
    /** The plane with exactly that many points, which must exist. */
    static ProjectivePlane withPoints(int points) {
        return new ProjectivePlane((int) Math.sqrt(points - 1));
    }

    /** The size of the largest plane that has no more than that many points. */
    static int pointsAtMost(int points) {
        return sizes().takeWhile(size -> size <= points).max().orElseThrow();
    }

    /** The size of the smallest plane that has more points. */
    static int pointsAbove(int points) {
        return sizes().filter(size -> size > points).findFirst().orElseThrow();
    }

    private static IntStream sizes() {
        return IntStream.iterate(0, order -> order + 1)
                .filter(order -> order < 2 || FiniteField.exists(order))
                .map(order -> order * order + order + 1);
    }

    /**
     * A line through the point, and another one for every point.
     *
     * <p>(x, y) gets its line of slope x. But (x, 0) leaves that to the point of the slope, and takes its vertical.
     */
    IntStream lineThrough(int point) {
        int index = point - 1;
        if (point == vertical()) {
            return IntStream.rangeClosed(slope(0), vertical());
        }
        if (point >= slope(0)) {
            return slopedLine(point - slope(0), 0);
        }
        int x = index / order;
        int y = index % order;
        if (y == 0) {
            return IntStream.concat(IntStream.range(point, point + order), IntStream.of(vertical()));
        }
        return slopedLine(x, y);
    }

    /** The line of slope x through (x, y). */
    private IntStream slopedLine(int x, int y) {
        if (order == 1) {
            return IntStream.of(pair(0, 0), slope(0));
        }
        FiniteField field = new FiniteField(order);
        IntStream pairs =
                IntStream.range(0, order).map(step -> pair(field.plus(x, step), field.plus(y, field.times(x, step))));
        return IntStream.concat(pairs, IntStream.of(slope(x)));
    }

    private int pair(int x, int y) {
        return x * order + y + 1;
    }

    private int slope(int slope) {
        return order * order + slope + 1;
    }

    private int vertical() {
        return slope(order);
    }
}
