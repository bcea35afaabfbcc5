package org.synclab.linda.internal.vm;

/** A tuple in the space. Its fields are values of the language. */
public final class Tuple extends Fields {
    /** Takes the array over. */
    public Tuple(String space, Object[] fields) {
        super(space, fields);
    }
}
