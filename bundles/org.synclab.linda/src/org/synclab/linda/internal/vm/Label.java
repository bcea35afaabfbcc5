package org.synclab.linda.internal.vm;

/** A place in a routine that can be jumped to before it is known. */
public final class Label {
    private int pc;

    public void place(int at) {
        pc = at;
    }

    int pc() {
        return pc;
    }
}
