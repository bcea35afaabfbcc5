package org.synclab.trace;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A trace's events. The accessors by index allocate nothing, for work on millions of events. */
public final class Events extends AbstractList<Event> implements RandomAccess {
    private static final int KIND_BITS = 5;
    private static final List<EventKind> KINDS = List.of(EventKind.values());
    private static final int LIFELINE_AND_KIND = 0;
    private static final int PEER = 1;
    private static final int CAUSE = 2;
    private static final int LINE = 3;
    private static final int NAME = 0;
    private static final int TEXT = 1;

    private final Table rows;
    private final Steps steps;

    Events(Steps steps) {
        this(new Table(4, 2), steps);
    }

    private Events(Table rows, Steps steps) {
        this.rows = rows;
        this.steps = steps;
    }

    int append(EventKind kind, int lifeline, int peer, int cause, int line, String name, Object text) {
        int row = rows.addRow();
        rows.setInt(row, LIFELINE_AND_KIND, lifeline << KIND_BITS | kind.ordinal());
        rows.setInt(row, PEER, peer);
        rows.setInt(row, CAUSE, cause);
        rows.setInt(row, LINE, line);
        rows.set(row, NAME, name);
        rows.set(row, TEXT, text);
        return row;
    }

    void setLine(int index, int line) {
        rows.setInt(index, LINE, line);
    }

    Events view(Steps stepsSoFar) {
        return new Events(rows.view(), stepsSoFar);
    }

    @Override
    public int size() {
        return rows.size();
    }

    @Override
    public Event get(int index) {
        int step = step(Objects.checkIndex(index, size()));
        return new Event(
                index,
                step,
                steps.time(step),
                kind(index),
                lifeline(index),
                peer(index),
                cause(index),
                line(index),
                name(index),
                text(index));
    }

    /** See {@link Event#step}. Takes a binary search. */
    public int step(int index) {
        return steps.containing(index);
    }

    /** See {@link Event#time}. Takes a binary search. Times never decrease. */
    public long time(int index) {
        return steps.time(step(index));
    }

    /** See {@link Event#kind}. */
    public EventKind kind(int index) {
        return KINDS.get(rows.getInt(index, LIFELINE_AND_KIND) & (1 << KIND_BITS) - 1);
    }

    /** See {@link Event#lifeline}. */
    public int lifeline(int index) {
        return rows.getInt(index, LIFELINE_AND_KIND) >> KIND_BITS;
    }

    /** See {@link Event#peer}. */
    public int peer(int index) {
        return rows.getInt(index, PEER);
    }

    /** See {@link Event#cause}. */
    public int cause(int index) {
        return rows.getInt(index, CAUSE);
    }

    /** See {@link Event#line}. */
    public int line(int index) {
        return rows.getInt(index, LINE);
    }

    /** See {@link Event#name}. */
    public String name(int index) {
        return (String) rows.get(index, NAME);
    }

    /** What the text is of, such as a {@link Fielded} for a tuple that was taken; or else the text itself. */
    public Object value(int index) {
        return rows.get(index, TEXT);
    }

    /** See {@link Event#text}. May build the string. */
    public String text(int index) {
        return rows.get(index, TEXT).toString();
    }
}
