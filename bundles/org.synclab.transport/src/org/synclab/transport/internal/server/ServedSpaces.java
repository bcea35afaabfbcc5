package org.synclab.transport.internal.server;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.LocalSpace;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceEvent;
import org.synclab.transport.internal.wire.SpaceProtocol;

/**
 * A server's spaces by name: those that it was given, and those that it has made. To make room, it drops made ones that
 * are unused, which no client can tell from new ones.
 */
public final class ServedSpaces {
    private final Map<String, LocalSpace> spaces;
    private final Set<String> made = new LinkedHashSet<>();
    private final Map<String, Integer> putsUnderWay = new HashMap<>();
    private final int mostMade;
    private final Consumer<SpaceEvent> listener;

    /** Can be read without the depot's lock. */
    private volatile List<String> names;

    ServedSpaces(Map<String, LocalSpace> given, int mostMade, Consumer<SpaceEvent> listener) {
        spaces = new LinkedHashMap<>(given);
        this.mostMade = mostMade;
        this.listener = listener;
        given.values().forEach(space -> space.addListener(listener));
        names = List.copyOf(spaces.keySet());
    }

    /** Whether a space can be called that. */
    public static boolean isName(String name) {
        return !name.isBlank()
                && !name.startsWith("/")
                && name.length() <= SpaceProtocol.MAX_NAME_LENGTH
                && StandardCharsets.UTF_8.newEncoder().canEncode(name);
    }

    List<String> names() {
        return names;
    }

    /** The space of a name, which is made now if that is allowed. */
    @Nullable
    LocalSpace find(String name) {
        LocalSpace known = spaces.get(name);
        return known != null || !mayMake(name) || !hasRoom() ? known : obtain(name);
    }

    /** Why {@link #find} has found none. */
    Outcome whyNot(String name) {
        return mayMake(name) ? Outcome.TOO_MANY_SPACES : Outcome.NO_SUCH_SPACE;
    }

    /** The space of a name, whatever the limit. */
    LocalSpace obtain(String name) {
        LocalSpace space = spaces.get(name);
        if (space == null) {
            space = new LocalSpace();
            space.addListener(listener);
            spaces.put(name, space);
            made.add(name);
            names = List.copyOf(spaces.keySet());
        }
        return space;
    }

    /** Counts the puts that wait for the disk, during which a space is in use although it may be empty. */
    void countPuts(String name, int change) {
        putsUnderWay.merge(name, change, (count, more) -> count + more);
        putsUnderWay.remove(name, 0);
    }

    void detach() {
        spaces.values().forEach(space -> space.removeListener(listener));
    }

    private boolean mayMake(String name) {
        return mostMade > 0 && isName(name);
    }

    private boolean hasRoom() {
        if (made.size() >= mostMade) {
            List<String> unused = made.stream().filter(this::isUnused).toList();
            unused.forEach(made::remove);
            unused.forEach(spaces::remove);
            names = List.copyOf(spaces.keySet());
        }
        return made.size() < mostMade;
    }

    private boolean isUnused(String name) {
        Snapshot now = obtain(name).snapshot(0);
        return now.tupleCount() + now.waiterCount() + now.leasedCount() == 0 && !putsUnderWay.containsKey(name);
    }
}
