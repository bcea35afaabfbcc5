package org.synclab.network;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A line of the timeline that the network world itself carries out. Its text is the line, less its time. */
public sealed interface Fault {
    /** When it is due in a run. */
    long time();

    /** The site crashes: at once if {@code after} is empty, else right after its next event of that name. */
    record Crash(long time, int site, String after) implements Fault {
        @Override
        public String toString() {
            return "crash " + site + (after.isEmpty() ? "" : " after \"" + after + '"');
        }
    }

    /** The site comes back with only what it stored. One that is still up crashes first. */
    record Restart(long time, int site) implements Fault {
        @Override
        public String toString() {
            return "restart " + site;
        }
    }

    /** The next message of that type that anyone sends is lost. */
    record Drop(long time, String type) implements Fault {
        @Override
        public String toString() {
            return "drop \"" + type + '"';
        }
    }

    /** No message passes between two groups. The sites in none of them form one more. */
    record Partition(long time, List<Set<Integer>> groups) implements Fault {

        @Override
        public String toString() {
            return groups.stream()
                    .map(group -> new TreeSet<>(group).toString())
                    .collect(Collectors.joining(", ", "partition ", ""));
        }
    }

    /** No message passes in one direction. */
    record Cut(long time, int from, int to) implements Fault {

        @Override
        public String toString() {
            return "cut " + from + " -> " + to;
        }
    }

    /** Ends every partition and cut. */
    record Heal(long time) implements Fault {
        @Override
        public String toString() {
            return "heal";
        }
    }
}
