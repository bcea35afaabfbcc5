package org.synclab.language.value;

import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;

/** A list that works its elements out when they are asked for. */
final class Positional extends AbstractList<Object> {
    private final int size;
    private final IntFunction<Object> element;

    Positional(int size, IntFunction<Object> element) {
        this.size = size;
        this.element = element;
    }

    @Override
    public Object get(int index) {
        return element.apply(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }
}
