package org.synclab.space.internal;

import java.util.Arrays;

/**
 * Items in an array, by age. Removal only marks an item, and the array is swept once half of it is gone: that costs
 * constant time on average, needs no links, and leaves random access for a uniform choice.
 */
final class Bucket extends Run {
    private static final int SLACK = 8;

    private Item[] items = new Item[4];
    private int head;
    private int tail;
    private int size;

    int size() {
        return size;
    }

    @Override
    int span() {
        return tail - head;
    }

    @Override
    Item at(int place) {
        return items[head + place];
    }

    void add(Item item) {
        if (tail == items.length) {
            sweep();
        }
        if (size == 0 || items[tail - 1].id <= item.id) {
            items[tail++] = item;
        } else {
            insert(item);
        }
        size++;
    }

    /** Puts a tuple that returns from a lease back in line, moving whichever side is shorter. */
    private void insert(Item item) {
        int found = Arrays.binarySearch(items, head, tail, item, (a, b) -> Long.compare(a.id, b.id));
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
