package org.synclab.space.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Items in an array, by age. Removal only marks an item, and the array is swept once half of it is gone: that costs
 * constant time on average, needs no links, and leaves random access for a uniform choice.
 */
final class ItemQueue extends Lineup {
    private static final int SLACK = 8;
    private static final int FEW_LATE = 32;
    private static final Comparator<Item> BY_AGE = Comparator.comparingLong(item -> item.id);

    private Item[] items = new Item[4];
    private int head;
    private int tail;
    private int size;

    /** Items that came out of turn, as from a lease, and are not in the array yet. */
    private @Nullable List<Item> late;

    int size() {
        return size;
    }

    @Override
    int span() {
        lineUp();
        return tail - head;
    }

    @Override
    Item at(int place) {
        return items[head + place];
    }

    void add(Item item) {
        if (head == tail || items[tail - 1].id <= item.id) {
            append(item);
        } else if (late instanceof List<Item> others) {
            others.add(item);
        } else {
            late = new ArrayList<>(List.of(item));
        }
        size++;
    }

    private void append(Item item) {
        if (tail == items.length) {
            sweep();
        }
        items[tail++] = item;
    }

    /** Puts the late items in their places. Many are sorted in at once, as inserting each would take quadratic time. */
    private void lineUp() {
        List<Item> waiting = late;
        if (waiting == null) {
            return;
        }
        late = null;
        if (waiting.size() <= FEW_LATE) {
            waiting.forEach(this::insert);
        } else {
            waiting.forEach(this::append);
            Arrays.sort(items, head, tail, BY_AGE);
        }
    }

    /** Moves whichever side is shorter. */
    private void insert(Item item) {
        if (tail == items.length) {
            sweep();
        }
        int found = Arrays.binarySearch(items, head, tail, item, BY_AGE);
        int place = found < 0 ? -found - 1 : found;
        if (head > 0 && place - head < tail - place) {
            System.arraycopy(items, head, items, head - 1, place - head);
            head--;
            items[place - 1] = item;
        } else {
            System.arraycopy(items, place, items, place + 1, tail - place);
            tail++;
            items[place] = item;
        }
    }

    /** Notes that one of the items has just been marked as gone. */
    void dropOne() {
        lineUp();
        size--;
        while (head < tail && items[head].isGone()) {
            items[head++] = null;
        }
        while (head < tail && items[tail - 1].isGone()) {
            items[--tail] = null;
        }
        if (size == 0) {
            head = 0;
            tail = 0;
        }
        if (tail - head > 2 * size + SLACK || items.length > 4 * (size + SLACK)) {
            sweep();
        }
    }

    private void sweep() {
        Item[] kept = new Item[2 * size + 4];
        int count = 0;
        for (int i = head; i < tail; i++) {
            if (!items[i].isGone()) {
                kept[count++] = items[i];
            }
        }
        items = kept;
        head = 0;
        tail = count;
    }
}
