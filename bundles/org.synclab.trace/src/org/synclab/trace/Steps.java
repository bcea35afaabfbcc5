package org.synclab.trace;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/** A trace's choices, each with its time and its run of events. Step 0 is the start. */
public final class Steps extends AbstractList<Choice> implements RandomAccess {
    private static final int FIRST_EVENT = 0;
    private static final int TIME_HIGH = 1;
    private static final int TIME_LOW = 2;
    private static final int VERB = 0;
    private static final int ACTOR = 1;
    private static final int PEER = 2;
    private static final int SUBJECT = 3;

    private final Table rows;

    /** Most steps have neither rank nor draws, so those that do wrap their subject. */
    private record Detailed(Object subject, int rank, List<String> draws) {}

    Steps() {
        this(new Table(3, 4));
    }

    private Steps(Table rows) {
        this.rows = rows;
    }

    void append(long time, int firstEvent, String verb, String actor, String peer, Object subject, int rank) {
        int row = rows.addRow();
        rows.setInt(row, FIRST_EVENT, firstEvent);
        rows.setInt(row, TIME_HIGH, (int) (time >> Integer.SIZE));
        rows.setInt(row, TIME_LOW, (int) time);
        rows.set(row, VERB, verb);
        rows.set(row, ACTOR, actor);
        rows.set(row, PEER, peer);
        rows.set(row, SUBJECT, rank == 0 ? subject : new Detailed(subject, rank, new ArrayList<>(0)));
    }

    void appendDraw(String meaning) {
        int row = size() - 1;
        Object subject = rows.get(row, SUBJECT);
        Detailed detailed = subject instanceof Detailed known ? known : new Detailed(subject, 0, new ArrayList<>(1));
        detailed.draws().add(meaning);
        rows.set(row, SUBJECT, detailed);
    }

    Steps view() {
        return new Steps(rows.view());
    }

    @Override
    public int size() {
        return rows.size();
    }

    @Override
    public Choice get(int step) {
        Object subject = rows.get(Objects.checkIndex(step, size()), SUBJECT);
        Detailed detailed = subject instanceof Detailed known ? known : new Detailed(subject, 0, List.of());
        return new Choice(
                (String) rows.get(step, VERB),
                (String) rows.get(step, ACTOR),
                (String) rows.get(step, PEER),
                detailed.subject().toString(),
                detailed.rank(),
                detailed.draws());
    }

    /** When the step was taken. */
    public long time(int step) {
        return (long) rows.getInt(step, TIME_HIGH) << Integer.SIZE
                | Integer.toUnsignedLong(rows.getInt(step, TIME_LOW));
    }

    /** The step's first event or, if it has none, the next event's index. */
    public int firstEvent(int step) {
        return rows.getInt(step, FIRST_EVENT);
    }

    int containing(int event) {
        int low = 0;
        int high = size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (firstEvent(middle) <= event) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
