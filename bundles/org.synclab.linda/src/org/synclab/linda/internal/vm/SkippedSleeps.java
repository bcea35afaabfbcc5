package org.synclab.linda.internal.vm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Span;

/**
 * Finds where skipping sleeps hides something from a check: an assertion that looks at the state after a sleep with no
 * step in between, and a sleep whose argument does more than compute.
 */
public final class SkippedSleeps {
    private final Map<Routine, List<Site>> callers = new HashMap<>();

    /** By place, since the same one can be reached from many sleeps. */
    private final Map<Span, Diagnostic> warnings = new LinkedHashMap<>();

    private final Deque<Visit> open = new ArrayDeque<>();
    private final Set<Site> seenFromInside = new HashSet<>();
    private final Set<Site> seenFromCalls = new HashSet<>();

    /** The procs that can return without a step. */
    private final Set<Routine> stepless = new HashSet<>();

    /** Where to go on after the calls of a proc, should it turn out to be {@link #stepless}. */
    private final Map<Routine, List<Visit>> afterCalls = new HashMap<>();

    private record Site(Routine routine, int pc) {
        Instruction instruction() {
            return routine.code()[pc];
        }
    }

    /** An instruction that can follow a sleep within a step; {@code called} if its routine began after the sleep. */
    private record Visit(Site site, boolean called, Span sleep) {
        Visit at(int pc) {
            return new Visit(new Site(site.routine(), pc), called, sleep);
        }
    }

    private SkippedSleeps() {}

    public static List<Diagnostic> warnings(Program program) {
        SkippedSleeps search = new SkippedSleeps();
        List<Site> stops = new ArrayList<>();
        for (Routine routine : program.routines()) {
            for (int pc = 0; pc < routine.code().length; pc++) {
                if (routine.code()[pc] instanceof Compute.Call call) {
                    search.callers
                            .computeIfAbsent(call.proc(), proc -> new ArrayList<>())
                            .add(new Site(routine, pc));
                } else if (routine.code()[pc] instanceof Stop) {
                    stops.add(new Site(routine, pc));
                }
            }
        }
        search.findActingArguments(stops);
        search.findLateLooks(stops);
        return search.warnings.values().stream().limit(Limits.DIAGNOSTICS).toList();
    }

    private void findActingArguments(List<Site> stops) {
        Set<Routine> acting = new HashSet<>();
        Deque<Site> acts = stops.stream()
                .filter(site -> acts(site.instruction(), acting))
                .collect(Collectors.toCollection(ArrayDeque::new));
        while (!acts.isEmpty()) {
            Routine routine = acts.pop().routine();
            if (acting.add(routine)) {
                acts.addAll(callers.getOrDefault(routine, List.of()));
            }
        }
        for (Site site : stops) {
            if (site.instruction() instanceof Stop.MaySleep(Label past, Span place)
                    && Arrays.stream(site.routine().code(), site.pc(), past.pc())
                            .anyMatch(part -> acts(part, acting))) {
                warn(
                        place,
                        "a check skips this sleep with all that its argument does; put the length in a variable first");
            }
        }
    }

    private static boolean acts(Instruction instruction, Set<Routine> acting) {
        return switch (instruction) {
            case Stop stop -> stop.isStep() || stop instanceof Stop.Spawn;
            case Compute.Call call -> acting.contains(call.proc());
            default -> instruction instanceof Compute.Fail;
        };
    }

    private void findLateLooks(List<Site> stops) {
        for (Site site : stops) {
            if (site.instruction() instanceof Stop.MaySleep(Label past, Span place)) {
                open.add(new Visit(new Site(site.routine(), past.pc()), false, place));
            }
        }
        while (!open.isEmpty()) {
            Visit visit = open.remove();
            // Nobody moves while init sleeps.
            if (visit.site().routine().number() != 0
                    && (visit.called() ? seenFromCalls : seenFromInside).add(visit.site())) {
                follow(visit);
            }
        }
    }

    private void follow(Visit visit) {
        Site site = visit.site();
        switch (site.instruction()) {
            case Stop stop
            when stop.isStep() -> {
                return;
            }
            case Stop.Looking look ->
                warn(
                        look.place(),
                        "this assert can pass a check and fail a run: a check skips the sleep on line "
                                + visit.sleep().line() + ", and so looks before others have moved; use an invariant");
            case Stop.Spawn spawn -> enter(spawn.process(), visit);
            case Compute.Call call
            when !stepless.contains(call.proc()) -> {
                enter(call.proc(), visit);
                afterCalls
                        .computeIfAbsent(call.proc(), proc -> new ArrayList<>())
                        .add(visit.at(site.pc() + 1));
                return;
            }
            case Compute.Return exit -> leave(site.routine(), visit);
            default -> {
                // It leads only to its successors.
            }
        }
        for (int next : site.instruction().successors(site.pc())) {
            open.add(visit.at(next));
        }
    }

    private void enter(Routine routine, Visit from) {
        open.add(new Visit(new Site(routine, 0), true, from.sleep()));
    }

    private void leave(Routine proc, Visit from) {
        if (!from.called()) {
            // Any caller may be the one that was waiting for the sleep, and each needs one visit only.
            for (Site call : Objects.requireNonNullElse(callers.remove(proc), List.<Site>of())) {
                open.add(new Visit(new Site(call.routine(), call.pc() + 1), false, from.sleep()));
            }
        } else if (stepless.add(proc)) {
            open.addAll(afterCalls.getOrDefault(proc, List.of()));
        }
    }

    private void warn(Span place, String message) {
        warnings.putIfAbsent(place, Diagnostic.warning(place, message));
    }
}
