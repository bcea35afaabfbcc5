package org.synclab.linda.internal.run;

import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.linda.internal.vm.Launch;
import org.synclab.linda.internal.world.Identity;

/** Who is alive in a run, and under which name. */
final class Census {
    private final Map<String, Runner> byName = new HashMap<>();
    private final Map<String, Numbers> families = new HashMap<>();

    private boolean initializing;

    /** The numbers that live namesakes have. None below {@code lowestFree} is free. */
    private static final class Numbers {
        private final BitSet taken = new BitSet();
        private int lowestFree = 1;
    }

    Collection<Runner> all() {
        return byName.values();
    }

    @Nullable
    Runner named(String name) {
        return byName.get(name);
    }

    boolean isInitializing() {
        return initializing;
    }

    Identity identityFor(Launch launch) {
        Numbers numbers = families.get(launch.name());
        if (numbers != null) {
            numbers.lowestFree = numbers.taken.nextClearBit(numbers.lowestFree);
        }
        return new Identity(launch.routine(), launch.name(), numbers == null ? 1 : numbers.lowestFree);
    }

    void add(Runner process) {
        Identity who = process.who();
        byName.put(process.toString(), process);
        families.computeIfAbsent(who.family(), family -> new Numbers()).taken.set(who.number());
        initializing |= who.isInit();
    }

    void remove(Runner process) {
        Identity who = process.who();
        byName.remove(process.toString());
        Numbers numbers = Objects.requireNonNull(families.get(who.family()));
        numbers.taken.clear(who.number());
        numbers.lowestFree = Math.min(numbers.lowestFree, who.number());
        if (numbers.taken.isEmpty()) {
            families.remove(who.family());
        }
        initializing &= !who.isInit();
    }
}
