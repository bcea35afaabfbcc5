package org.synclab.protocol.spi;

import java.util.function.Supplier;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Counts the work of one handler on this thread, so that an endless loop or recursion fails in the same way on every
 * machine, and knows which line is at work. Only instrumented code burns fuel.
 */
public final class Fuel {
    /** How many loop rounds and calls one handler may make. */
    public static final int TANK = 1_000_000;

    /** How deep one handler's calls may nest. */
    public static final int MAX_DEPTH = 500;

    private static final ThreadLocal<Fuel> CURRENT = ThreadLocal.withInitial(Fuel::new);

    private int left = TANK;
    private int depth;
    private int line;
    private int handlerLine;

    private Fuel() {}

    /** Thrown by every further {@link #burn} until the next {@link #refill}, so that catching it does not help. */
    public static final class Exhausted extends Error {
        private static final long serialVersionUID = 1L;

        Exhausted(String message) {
            super(message);
        }
    }

    /** Called by the engine before each handler. */
    public static void refill() {
        Fuel fuel = CURRENT.get();
        fuel.left = TANK;
        fuel.depth = 0;
        fuel.line = 0;
        fuel.handlerLine = 0;
    }

    /** This thread's tank. */
    public static Fuel current() {
        return CURRENT.get();
    }

    /** The line of the call that instrumented code is making, or 0 if none is running. */
    public int line() {
        return depth == 0 ? 0 : line;
    }

    /** Where the first method of a site that has run since the {@link #refill} is declared, or 0. */
    public int handlerLine() {
        return handlerLine;
    }

    /** Called before each call that may have an effect. */
    public static void at(int line) {
        CURRENT.get().line = line;
    }

    /** Called at the start of each method of a site that its base class may call. */
    public static void handles(int line) {
        Fuel fuel = CURRENT.get();
        if (fuel.handlerLine == 0) {
            fuel.handlerLine = line;
        }
    }

    /** Does SyncLab's own work on a tank of its own, since a copy may call the {@code hashCode} of a student's class. */
    static <T extends @Nullable Object> T aside(Supplier<T> work) {
        Fuel fuel = CURRENT.get();
        int leftBefore = fuel.left;
        int depthBefore = fuel.depth;
        int lineBefore = fuel.line;
        int handlerBefore = fuel.handlerLine;
        refill();
        try {
            return work.get();
        } finally {
            fuel.left = leftBefore;
            fuel.depth = depthBefore;
            fuel.line = lineBefore;
            fuel.handlerLine = handlerBefore;
        }
    }

    /** Called for each round of a loop, and at the start of each catch block. */
    public static void burn() {
        burn(1);
    }

    /** Called for work that is worth that many rounds. */
    public static void burn(int rounds) {
        CURRENT.get().spend(rounds);
    }

    /** Called at the start of each method. */
    public static void enter() {
        Fuel fuel = CURRENT.get();
        fuel.depth++;
        fuel.spend(1);
    }

    /** Called when a method returns or throws. */
    public static void exit() {
        Fuel fuel = CURRENT.get();
        if (fuel.depth <= MAX_DEPTH) {
            fuel.depth--;
        }
    }

    private void spend(int rounds) {
        if (depth > MAX_DEPTH) {
            throw new Exhausted("calls nest more than " + MAX_DEPTH + " deep; is the recursion endless?");
        }
        if (left < rounds) {
            left = 0;
            throw new Exhausted("the handler made " + TANK + " loop rounds and calls; is a loop endless?");
        }
        left -= rounds;
    }
}
