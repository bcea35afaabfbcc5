package org.synclab.linda.internal.vm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What the code alone says about the future of a process. */
public enum Outlook {
    /** It can only compute, for ever. */
    SPINS,
    /** It can only compute and sleep, for ever. */
    SLEEPS,
    /** It may do something that others can see, assert something, or end. */
    ACTS;

    /** Follows every jump and call from an instruction on. */
    static Outlook from(Routine start, int startPc) {
        record Place(Routine routine, int pc, boolean called) {}
        Outlook outlook = SPINS;
        Set<Place> seen = new HashSet<>();
        Deque<Place> open = new ArrayDeque<>(List.of(new Place(start, startPc, false)));
        while (!open.isEmpty()) {
            Place place = open.pop();
            if (!seen.add(place)) {
                continue;
            }
            Instruction instruction = place.routine().code()[place.pc()];
            if (instruction instanceof Stop.MaySleep || instruction instanceof Stop.Sleep) {
                outlook = SLEEPS;
            } else if (instruction instanceof Compute.Call call) {
                open.push(new Place(call.proc(), 0, true));
            } else if (instruction instanceof Compute.Return ? !place.called() : acts(instruction)) {
                return ACTS;
            }
            for (int next : instruction.successors(place.pc())) {
                open.push(new Place(place.routine(), next, place.called()));
            }
        }
        return outlook;
    }

    private static boolean acts(Instruction instruction) {
        return instruction instanceof Compute.Fail
                || instruction instanceof Stop && !(instruction instanceof Stop.Draw);
    }
}
