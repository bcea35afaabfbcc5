package org.synclab.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemeTest {
    private static final int SERIES = 7;

    /** Usual sight, and Machado, Oliveira and Fernandes's matrices (2009) for sight without red, green or blue cones. */
    private static final double[][] SIGHTS = {
        {1, 0, 0, 0, 1, 0, 0, 0, 1},
        {0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052},
        {0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969},
        {1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304}
    };

    private static final double[] TO_XYZ_OF_WHITE = {0.434, 0.376, 0.190, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873};

    @ParameterizedTest
    @EnumSource
    void seriesDifferToEverySight(Theme theme) {
        for (double[] sight : SIGHTS) {
            for (int one = 0; one < SERIES; one++) {
                for (int other = 0; other < one; other++) {
                    assertThat(difference(seen(theme.series(one), sight), seen(theme.series(other), sight)))
                            .as("series %d and %d", other, one)
                            .isGreaterThan(10);
                }
            }
        }
    }

    /** The cube roots of X, Y and Z, of which CIELAB is a linear function. */
    private static double[] seen(int rgb, double[] sight) {
        double[] linear = IntStream.of(16, 8, 0)
                .mapToDouble(shift -> Math.pow(((rgb >> shift & 0xFF) / 255.0 + 0.055) / 1.055, 2.4))
                .toArray();
        return Arrays.stream(times(TO_XYZ_OF_WHITE, times(sight, linear)))
                .map(Math::cbrt)
                .toArray();
    }

    private static double[] times(double[] matrix, double[] colour) {
        return IntStream.of(0, 3, 6)
                .mapToDouble(row -> Math.clamp(
                        matrix[row] * colour[0] + matrix[row + 1] * colour[1] + matrix[row + 2] * colour[2], 0, 1))
                .toArray();
    }

    /** The distance in CIELAB, where about 2 is just noticeable. */
    private static double difference(double[] one, double[] other) {
        double x = one[0] - other[0];
        double y = one[1] - other[1];
        double z = one[2] - other[2];
        return Math.hypot(116 * y, Math.hypot(500 * (x - y), 200 * (y - z)));
    }
}
