package org.synclab.interpreter;

/** A place in a routine that can be jumped to before it is known. */
public final class Label {
    private int pc;

    public void place(int at) {
        pc = at;
    }

    public int pc() {
        return pc;
    }
}
