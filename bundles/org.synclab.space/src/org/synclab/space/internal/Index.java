package org.synclab.space.internal;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Items by the hash of their key, in an open-addressed table that grows and shrinks. Keys with one hash share a run,
 * so callers still match what they find.
 */
final class Index {
    private static final int SMALLEST = 8;

    final Shape shape;
    private int[] keys = new int[SMALLEST];
    private @Nullable Run[] runs = new @Nullable Run[SMALLEST];
    private int used;

    Index(Shape shape) {
        this.shape = shape;
    }

    boolean isEmpty() {
        return used == 0;
    }

    @Nullable
    Run get(int key) {
        return runs[slot(key)];
    }

    void add(int key, Item item) {
        int slot = slot(key);
        Run run = runs[slot];
        if (run instanceof Bucket bucket) {
            bucket.add(item);
        } else if (run instanceof Item only) {
            Bucket bucket = new Bucket();
            bucket.add(only);
            bucket.add(item);
            runs[slot] = bucket;
        } else {
            keys[slot] = marked(key);
            runs[slot] = item;
            if (++used > keys.length / 2) {
                resize(keys.length * 2);
            }
        }
    }

    /** Notes that an item with this key has just been marked as gone. */
    void dropOne(int key) {
        int slot = slot(key);
        if (runs[slot] instanceof Bucket bucket) {
            bucket.dropOne();
            if (bucket.size() == 1) {
                runs[slot] = bucket.at(0);
            }
            return;
        }
        vacate(slot);
        if (--used < keys.length / 8 && keys.length > SMALLEST) {
            resize(keys.length / 2);
        }
    }

    /** All items that are not gone, in no order. */
    void forEach(Consumer<Item> action) {
        for (Run run : runs) {
            for (int i = 0; run != null && i < run.span(); i++) {
                if (!run.at(i).gone) {
                    action.accept(run.at(i));
                }
            }
        }
    }

    /** Zero stands for a free slot, so that probing reads one array only. */
    private static int marked(int key) {
        return key | Integer.MIN_VALUE;
    }

    private int slot(int key) {
        int wanted = marked(key);
        int mask = keys.length - 1;
        int slot = wanted & mask;
        while (keys[slot] != wanted && keys[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** Frees a slot, and moves up the later keys that would otherwise be cut off from their home. */
    private void vacate(int slot) {
        int mask = keys.length - 1;
        int free = slot;
        for (int next = (free + 1) & mask; keys[next] != 0; next = (next + 1) & mask) {
            if (((next - keys[next]) & mask) >= ((next - free) & mask)) {
                keys[free] = keys[next];
                runs[free] = runs[next];
                free = next;
            }
        }
        keys[free] = 0;
        runs[free] = null;
    }

    private void resize(int length) {
        int[] oldKeys = keys;
        @Nullable Run[] oldRuns = runs;
        keys = new int[length];
        runs = new @Nullable Run[length];
        for (int i = 0; i < oldKeys.length; i++) {
            if (oldKeys[i] != 0) {
                int slot = slot(oldKeys[i]);
                keys[slot] = oldKeys[i];
                runs[slot] = oldRuns[i];
            }
        }
    }
}
