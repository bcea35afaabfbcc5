package org.synclab.interpreter;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;

/**
 * What the code alone says may follow an instruction, in its own call of the routine and in the procs that it calls.
 *
 * @param bits a set of the constants here
 */
public record Outlook(int bits) {
    private static final int SLEEPS = 1;
    /** It does something that others can see, asserts something, or ends. */
    private static final int ACTS = 2;

    private static final int ENTERS = 4;
    private static final int RETURNS = 8;

    public static final Outlook NOTHING = new Outlook(0);
    public static final Outlook SLEEPING = new Outlook(SLEEPS);
    public static final Outlook ACTING = new Outlook(ACTS);
    public static final Outlook ENTERING = new Outlook(ACTS | ENTERS);

    /** Whether it may do more than compute and sleep. */
    public boolean acts() {
        return (bits & (ACTS | RETURNS)) != 0;
    }

    public boolean sleeps() {
        return (bits & SLEEPS) != 0;
    }

    boolean enters() {
        return (bits & ENTERS) != 0;
    }

    boolean returns() {
        return (bits & RETURNS) != 0;
    }

    /** Gives each routine the outlook of each of its instructions. That of a call is what follows its return. */
    public static void define(List<Routine> routines) {
        Map<Routine, Set<Routine>> callers = new HashMap<>();
        for (Routine routine : routines) {
            for (Instruction instruction : routine.code()) {
                if (instruction instanceof Compute.Call call) {
                    callers.computeIfAbsent(call.proc(), first -> new HashSet<>())
                            .add(routine);
                }
            }
        }
        Map<Routine, Integer> whole = new HashMap<>();
        SequencedSet<Routine> open = new LinkedHashSet<>(routines);
        while (!open.isEmpty()) {
            Routine routine = open.removeLast();
            int fromStart = define(routine, whole);
            if (!Objects.equals(whole.put(routine, fromStart), fromStart)) {
                open.addAll(callers.getOrDefault(routine, Set.of()));
            }
        }
    }

    private static int define(Routine routine, Map<Routine, Integer> procs) {
        Instruction[] code = routine.code();
        int[] before = new int[code.length];
        Outlook[] during = new Outlook[code.length];
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int pc = code.length - 1; pc >= 0; pc--) {
                int bits = of(code[pc]);
                for (int next : code[pc].successors(pc)) {
                    bits |= before[next];
                }
                during[pc] = new Outlook(bits);
                if (code[pc] instanceof Compute.Call call) {
                    int called = procs.getOrDefault(call.proc(), 0);
                    bits = called & ~RETURNS | ((called & RETURNS) == 0 ? 0 : bits);
                }
                changed |= before[pc] != bits;
                before[pc] = bits;
            }
        }
        routine.setOutlooks(List.of(during));
        return before[0];
    }

    private static int of(Instruction instruction) {
        return switch (instruction) {
            case Request request -> request.outlook().bits;
            case Compute.Fail fail -> ACTS;
            case Compute.Return exit -> RETURNS;
            default -> 0;
        };
    }
}
