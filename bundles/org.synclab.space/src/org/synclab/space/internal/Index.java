package org.synclab.space.internal;

import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Items by the hash of their key, in an open-addressed table that grows and shrinks. Keys with one hash share a run,
 * so callers still match what they find.
 */
final class Index {
    /** Lengths stay this far below a power of two, so that an array with its header does not spill a heap region. */
    private static final int HEADER = 8;

    private static final int SMALLEST = 16 - HEADER;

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
                resize(keys.length * 2 + HEADER);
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
            resize((keys.length - HEADER) / 2);
        }
    }

    /** All items that are not gone, in no order. */
    void forEach(Consumer<Item> action) {
        for (Run run : runs) {
            for (int i = 0; run != null && i < run.span(); i++) {
                if (!run.at(i).isGone()) {
                    action.accept(run.at(i));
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
