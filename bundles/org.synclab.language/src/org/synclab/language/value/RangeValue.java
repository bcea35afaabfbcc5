package org.synclab.language.value;

/** The ints from {@code from} to {@code to}, both included; empty when {@code from} is the greater. */
public record RangeValue(long from, long to) {
    /** The range between two values, which must be ints. */
    public static RangeValue between(Object from, Object to) {
        return new RangeValue(Values.asInt(from, "the start of a range"), Values.asInt(to, "the end of a range"));
    }

    @Override
    public String toString() {
        return from + ".." + to;
    }
}
