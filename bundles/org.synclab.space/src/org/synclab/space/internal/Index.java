package org.synclab.space.internal;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Items by the hash of their key, in an open-addressed table that grows and shrinks. Keys with one hash share a lineup,
 * so callers still match what they find.
 */
final class Index {
    /** Lengths stay this far below a power of two, so that an array with its header does not spill a heap region. */
    private static final int HEADER = 8;

    private static final int SMALLEST = 16 - HEADER;

    final Shape shape;
    private int[] keys = new int[SMALLEST];
    private @Nullable Lineup[] lineups = new @Nullable Lineup[SMALLEST];
    private int used;

    Index(Shape shape) {
        this.shape = shape;
    }

    boolean isEmpty() {
        return used == 0;
    }

    @Nullable
    Lineup get(int key) {
        return lineups[slot(key)];
    }

    void add(int key, Item item) {
        int slot = slot(key);
        Lineup lineup = lineups[slot];
        if (lineup instanceof ItemQueue queue) {
            queue.add(item);
        } else if (lineup instanceof Item only) {
            ItemQueue queue = new ItemQueue();
            queue.add(only);
            queue.add(item);
            lineups[slot] = queue;
        } else {
            keys[slot] = marked(key);
            lineups[slot] = item;
            if (++used > keys.length / 2) {
                resize(keys.length * 2 + HEADER);
            }
        }
    }

    /** Notes that an item with this key has just been marked as gone. */
    void dropOne(int key) {
        int slot = slot(key);
        if (lineups[slot] instanceof ItemQueue queue) {
            queue.dropOne();
            if (queue.size() == 1) {
                lineups[slot] = queue.at(0);
            }
            return;
        }
        vacate(slot);
        if (--used < keys.length / 8 && keys.length > SMALLEST) {
            resize((keys.length - HEADER) / 2);
        }
    }

    /** All items that are not gone, in no order. */
    void forEach(Consumer<Item> action) {
        for (Lineup lineup : lineups) {
            for (int i = 0; lineup != null && i < lineup.span(); i++) {
                if (!lineup.at(i).isGone()) {
                    action.accept(lineup.at(i));
                }
            }
        }
    }

    /** Zero stands for a free slot, so that probing reads one array only. */
    private static int marked(int key) {
        return key | 1;
    }

    private int home(int markedKey) {
        return (int) (Integer.toUnsignedLong(markedKey) * keys.length >>> Integer.SIZE);
    }

    private int after(int slot) {
        return slot + 1 == keys.length ? 0 : slot + 1;
    }

    private int distance(int from, int to) {
        return to >= from ? to - from : to - from + keys.length;
    }

    private int slot(int key) {
        int wanted = marked(key);
        int slot = home(wanted);
        while (keys[slot] != wanted && keys[slot] != 0) {
            slot = after(slot);
        }
        return slot;
    }

    /** Frees a slot, and moves up the later keys that would otherwise be cut off from their home. */
    private void vacate(int slot) {
        int free = slot;
        for (int next = after(free); keys[next] != 0; next = after(next)) {
            if (distance(home(keys[next]), next) >= distance(free, next)) {
                keys[free] = keys[next];
                lineups[free] = lineups[next];
                free = next;
            }
        }
        keys[free] = 0;
        lineups[free] = null;
    }

    private void resize(int length) {
        int[] oldKeys = keys;
        @Nullable Lineup[] oldLineups = lineups;
        keys = new int[length];
        lineups = new @Nullable Lineup[length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                lineups[slot] = oldLineups[i];
            }
        }
    }
}
