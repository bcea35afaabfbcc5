package org.synclab.linda.internal.vm;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Request;
import org.synclab.language.Variables;
import org.synclab.model.OperationKind;

/** What a process has stopped for. It goes on with the answer named here, or else with {@link Signal#DONE}. */
public sealed interface Need extends Request.Halt {
    /** The verb of the step that meets this need. */
    default String verb() {
        return "continue";
    }

    /** What that step is done to. */
    default Object subject() {
        return "";
    }

    /** Nothing has run yet. */
    record Start() implements Need {}

    /** An {@code out}. */
    record Put(Tuple tuple) implements Need {
        @Override
        public String verb() {
            return "out";
        }

        @Override
        public Object subject() {
            return tuple;
        }
    }

    /** Answered by a {@link Tuple} or a {@link Haul}, by {@link Signal#WAIT} or, if it does not block, by {@link Signal#NO}. */
    record Match(OperationKind kind, Pattern pattern, boolean waiter) implements Need {
        public boolean blocks() {
            return kind == OperationKind.IN || kind == OperationKind.READ;
        }

        public boolean takes() {
            return kind == OperationKind.IN || kind == OperationKind.INP || kind == OperationKind.IN_ALL;
        }

        public boolean findsAll() {
            return Variables.findsAll(kind);
        }

        @Override
        public String verb() {
            return kind.getLiteral();
        }

        @Override
        public Object subject() {
            return pattern;
        }

        @Override
        public String toString() {
            return verb() + pattern;
        }
    }

    /** An {@code eval}. The first of its workers puts the tuple. */
    record Eval(List<Launch> workers) implements Need {
        @Override
        public String verb() {
            return "eval";
        }

        @Override
        public Object subject() {
            return workers.stream().map(Launch::name).collect(Collectors.joining(", "));
        }
    }

    /** Answered by the names of all workers of this process's {@code eval}. */
    record Join() implements Need {}

    /** This worker has its value. Answered by the values of the whole team, once all have theirs. */
    record Gather(List<Object> team, Object value) implements Need {}

    /** The entry to a section. */
    record Enter(Region region) implements Need {
        @Override
        public String verb() {
            return "enter";
        }

        @Override
        public Object subject() {
            return region;
        }
    }

    /** The exit from the innermost section. */
    record Leave(Region region) implements Need {
        @Override
        public String verb() {
            return "leave";
        }

        @Override
        public Object subject() {
            return region;
        }
    }

    /**
     * Answered by an int from min to max, which differ.
     *
     * @param isTime whether it is only the length of a sleep
     */
    record Draw(long min, long max, boolean isTime) implements Need {}

    /** A {@code sleep} whose argument has not been evaluated. */
    record MaySleep() implements Need {}

    /** The process is asleep. */
    record Sleep(long duration) implements Need {
        @Override
        public String verb() {
            return "wake";
        }
    }

    /** A {@code spawn}. */
    record Spawn(Launch child) implements Need {}

    /** Answered by the number of matching tuples. */
    record Count(Pattern pattern) implements Need {}

    /** Answered by the number of processes in the section: with those arguments, or with any if they are null. */
    record Inside(String section, @Nullable List<Object> arguments) implements Need {}

    /** The process only sleeps from now on, and awaits nothing. */
    record Idle() implements Need {}

    /** The process has ended. */
    record End() implements Need {}

    /** A run-time error or a failed assertion. */
    record Fail(String problem) implements Need {}
}
