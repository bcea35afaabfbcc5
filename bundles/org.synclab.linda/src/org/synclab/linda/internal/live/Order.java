package org.synclab.linda.internal.live;

import java.util.List;
import org.synclab.space.Formal;
import org.synclab.space.Template;
import org.synclab.space.Tuple;

/** What a run tells one of its hosts. It travels as a tuple of the host's number and the order's own fields. */
sealed interface Order {
    Tuple fields();

    default Tuple to(int host) {
        return Tuple.of(host, fields());
    }

    static Template forHost(int host) {
        return Template.of(host, Formal.TUPLE);
    }

    static Order read(Tuple addressed) {
        Tuple fields = addressed.getTuple(1);
        return switch (fields.getString(0)) {
            case "start" ->
                new Start(
                        fields.getString(1),
                        (int) fields.getLong(2),
                        KernelValues.decodeAll((List<?>) fields.get(3)),
                        fields.getLong(4));
            case "answer" -> new Answer(fields.getString(1), KernelValues.decode(fields.get(2)));
            default -> new Halt();
        };
    }

    /**
     * Run a process.
     *
     * @param tag what it signs its operations with; unlike its name, no later process has the same
     * @param seed the source of its draws
     */
    record Start(String tag, int routine, List<Object> arguments, long seed) implements Order {
        @Override
        public Tuple fields() {
            return Tuple.of("start", tag, routine, KernelValues.encode(arguments), seed);
        }
    }

    /** Something that only the whole state tells: a count, or the results of an {@code eval}'s other workers. */
    record Answer(String tag, Object value) implements Order {
        @Override
        public Tuple fields() {
            return Tuple.of("answer", tag, KernelValues.encode(value));
        }
    }

    /** The run is over. */
    record Halt() implements Order {
        @Override
        public Tuple fields() {
            return Tuple.of("halt");
        }
    }
}
