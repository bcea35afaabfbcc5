package org.synclab.language.value;

/** A declared tuple space. It stands for the space, and holds none of its tuples. */
public record SpaceValue(String name) {
    /** The value before the dot of an operation, or an error that says it must be a space. */
    public static SpaceValue of(Object value) {
        if (value instanceof SpaceValue space) {
            return space;
        }
        throw Values.wrongType("what stands before the '.'", "a space", value);
    }

    @Override
    public String toString() {
        return name;
    }
}
