package org.synclab.trace;

import java.util.Arrays;

/** Rows of ints and references in chunks: no object per row, no copying on growth, and old rows never move. */
final class Table {
    private static final int SHIFT = 10;
    private static final int ROWS = 1 << SHIFT;

    private final int intColumns;
    private final int objectColumns;
    private int[][] ints = new int[1][];
    private Object[][] objects = new Object[1][];
    private int size;

    Table(int intColumns, int objectColumns) {
        this.intColumns = intColumns;
        this.objectColumns = objectColumns;
    }

    int size() {
        return size;
    }

    int addRow() {
        if (size % ROWS == 0) {
            int chunk = size >> SHIFT;
            if (chunk == ints.length) {
                ints = Arrays.copyOf(ints, chunk * 2);
                objects = Arrays.copyOf(objects, chunk * 2);
            }
            ints[chunk] = new int[ROWS * intColumns];
            objects[chunk] = new Object[ROWS * objectColumns];
        }
        return size++;
    }

    int getInt(int row, int column) {
        return ints[row >> SHIFT][(row & ROWS - 1) * intColumns + column];
    }

    void setInt(int row, int column, int value) {
        ints[row >> SHIFT][(row & ROWS - 1) * intColumns + column] = value;
    }

    Object get(int row, int column) {
        return objects[row >> SHIFT][(row & ROWS - 1) * objectColumns + column];
    }

    void set(int row, int column, Object value) {
        objects[row >> SHIFT][(row & ROWS - 1) * objectColumns + column] = value;
    }

    /** The rows so far, which later additions do not disturb. */
    Table view() {
        Table view = new Table(intColumns, objectColumns);
        view.ints = ints.clone();
        view.objects = objects.clone();
        view.size = size;
        return view;
    }
}
