package org.synclab.workbench.internal.run;

import java.util.List;
import java.util.OptionalInt;
import org.eclipse.compare.rangedifferencer.IRangeComparator;
import org.eclipse.compare.rangedifferencer.RangeDifference;
import org.eclipse.compare.rangedifferencer.RangeDifferencer;
import org.eclipse.jdt.annotation.Nullable;

/** Finds a line again after its file was edited. */
final class MovedLines {
    private MovedLines() {}

    /** Where a line of the old text now stands, unless it was changed or removed. Lines count from 1. */
    static OptionalInt find(String then, String now, int line) {
        List<String> old = then.lines().map(String::strip).toList();
        List<String> lines = now.lines().map(String::strip).toList();
        if (line < 1 || line > old.size()) {
            return OptionalInt.empty();
        }
        RangeDifference[] changes = RangeDifferencer.findDifferences(new Lines(old), new Lines(lines));
        int shift = 0;
        for (RangeDifference change : changes) {
            if (change.leftEnd() < line) {
                shift = change.rightEnd() - change.leftEnd();
            } else if (change.leftStart() < line) {
                return OptionalInt.empty();
            }
        }
        return OptionalInt.of(line + shift);
    }

    private record Lines(List<String> lines) implements IRangeComparator {
        @Override
        public int getRangeCount() {
            return lines.size();
        }

        @Override
        public boolean rangesEqual(int index, @Nullable IRangeComparator other, int otherIndex) {
            return other instanceof Lines(List<String> others)
                    && lines.get(index).equals(others.get(otherIndex));
        }

        @Override
        public boolean skipRangeComparison(int length, int maxLength, @Nullable IRangeComparator other) {
            return false;
        }
    }
}
