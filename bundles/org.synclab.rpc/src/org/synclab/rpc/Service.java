package org.synclab.rpc;

import java.util.Locale;
import org.synclab.protocol.Options;

/** What a call does. The service's whole state is one int, which all servers share and no crash erases. */
enum Service {
    COUNTER,
    CLOCK,
    READ_NEXT,
    READ_AT,
    SET_IF;

    /**
     * What one execution does.
     *
     * @param state the service's state afterwards
     * @param result what the caller is to be told
     * @param changes whether it changed something that a later call will notice
     * @param words what happened, for the diagram
     */
    record Execution(int state, int result, boolean changes, String words) {}

    static Service of(Options options) {
        return valueOf(options.text("service").replace('-', '_').toUpperCase(Locale.ROOT));
    }

    int argument(int callNumber, int lastResult) {
        return switch (this) {
            case READ_AT -> callNumber;
            case SET_IF -> lastResult;
            case COUNTER, CLOCK, READ_NEXT -> 0;
        };
    }

    Execution execute(int state, int argument, int cursor) {
        int next = state + 1;
        return switch (this) {
            case COUNTER -> new Execution(next, next, true, "counter becomes " + next);
            case CLOCK -> new Execution(next, next, false, "clock reads " + next);
            case READ_NEXT -> new Execution(state, cursor + 1, true, "cursor moves to block " + (cursor + 1));
            case READ_AT -> new Execution(state, argument, false, "reads block " + argument);
            case SET_IF ->
                state == argument
                        ? new Execution(next, next, true, "value becomes " + next)
                        : new Execution(state, state, false, "value stays " + state + ", as it is not " + argument);
        };
    }
}
