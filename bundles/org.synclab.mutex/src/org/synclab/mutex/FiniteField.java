package org.synclab.mutex;

import java.util.stream.IntStream;

/** The field with pⁿ elements. An element is a polynomial in x, whose coefficients are its digits in base p. */
final class FiniteField {
    private final int size;
    private final int prime;
    private final int[] powers;
    private final int[] logarithms;

    /** Tries each meaning of xⁿ until the powers of x are all the elements but 0. */
    FiniteField(int size) {
        this.size = size;
        prime = leastFactor(size);
        powers = new int[size - 1];
        logarithms = new int[size];
        int overflow = 1;
        while (!tabulatePowers(overflow)) {
            overflow++;
        }
    }

    /** Whether the size, which is at least 2, is a power of a prime. */
    static boolean exists(int size) {
        int prime = leastFactor(size);
        int rest = size;
        while (rest % prime == 0) {
            rest /= prime;
        }
        return rest == 1;
    }

    int plus(int a, int b) {
        return plusMultiple(a, 1, b);
    }

    int times(int a, int b) {
        return a == 0 || b == 0 ? 0 : powers[(logarithms[a] + logarithms[b]) % powers.length];
    }

    private boolean tabulatePowers(int overflow) {
        int power = 1;
        for (int exponent = 0; exponent < powers.length; exponent++) {
            if (exponent > 0 && power == 1) {
                return false;
            }
            powers[exponent] = power;
            logarithms[power] = exponent;
            power = plusMultiple(power * prime % size, power * prime / size, overflow);
        }
        return power == 1;
    }

    /** a + factor · b, digit by digit. */
    private int plusMultiple(int a, int factor, int b) {
        int sum = 0;
        for (int place = 1; place < size; place *= prime) {
            sum += (a / place + factor * (b / place)) % prime * place;
        }
        return sum;
    }

    private static int leastFactor(int number) {
        return IntStream.rangeClosed(2, number)
                .filter(factor -> number % factor == 0)
                .findFirst()
                .orElseThrow();
    }
}
