package org.synclab.network.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.internal.Previews.Preview;
import org.synclab.protocol.spi.Input;

/** Works out what one site can do with the messages that are on their way to it, before anybody else notices. */
final class Inbox {
    /** Messages in any order can be taken in very many ways. */
    private static final int MAX_POSITIONS = 2_000;

    private static final byte[] NOTHING = {};

    private final Previews previews;
    private final int site;
    private final List<Envelope> messages;
    private final List<Alarm> alarms;
    private final Status status;
    /** The messages that are only taken after the one before them, as bits. */
    private final long queued;

    private final Set<Result> covered = new HashSet<>();

    /**
     * What is worth trying. An input is the index of a message or, after those, of an alarm.
     *
     * @param moves each some silent deliveries, and then one input that is not silent
     * @param drains a way to each state in which the site has taken all its messages silently
     * @param postpones whether any delivery is silent
     */
    record Plan(List<byte[]> moves, List<byte[]> drains, boolean postpones) {
        /** For a site with too many ways to list. */
        static final Plan NONE = new Plan(List.of(), List.of(), false);
    }

    /** The site's state, and the messages that it has taken, as bits. Equality is spelt out, as {@link Input} explains. */
    private record Position(int state, boolean waits, long taken) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Position that && state == that.state && waits == that.waits && taken == that.taken;
        }

        @Override
        public int hashCode() {
            return Long.hashCode(taken) + state * 8191;
        }
    }

    private record Reached(Position position, byte[] inputs) {}

    /** All that a move leads to. Its alarm is -1 for a delivery. */
    private record Result(int alarm, int output, Position position) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Result that
                    && alarm == that.alarm
                    && output == that.output
                    && position.equals(that.position);
        }

        @Override
        public int hashCode() {
            return position.hashCode() * 31 + output;
        }
    }

    /** The messages come link by link, each in its order. */
    Inbox(Previews previews, int site, Status status, List<Envelope> messages, List<Alarm> alarms, boolean fifo) {
        this.previews = previews;
        this.site = site;
        this.status = status;
        this.messages = messages;
        this.alarms = alarms;
        long bits = 0;
        for (int i = 1; i < messages.size(); i++) {
            Envelope before = messages.get(i - 1);
            bits |= (fifo ? before.sharesLinkWith(messages.get(i)) : before.equals(messages.get(i))) ? 1L << i : 0;
        }
        queued = bits;
    }

    /** Goes breadth-first, so that of two moves the one that leaves more messages in flight comes first. */
    Plan plan(int state) {
        if (messages.size() + alarms.size() >= Long.SIZE) {
            return Plan.NONE;
        }
        List<byte[]> moves = new ArrayList<>();
        List<byte[]> drains = new ArrayList<>();
        List<Reached> reached =
                new ArrayList<>(List.of(new Reached(new Position(state, status.ownWait(), 0), NOTHING)));
        Set<Position> seen = new HashSet<>();
        for (int next = 0; next < reached.size(); next++) {
            Reached from = reached.get(next);
            for (int input = 0; input < messages.size() + alarms.size(); input++) {
                if (preview(from.position, input) instanceof Preview preview) {
                    Position to = after(from.position, input, preview);
                    if (!isSilent(input, preview)) {
                        if (isNew(input, preview, to)) {
                            moves.add(extended(from.inputs, input));
                        }
                    } else if (seen.add(to)) {
                        reached.add(new Reached(to, extended(from.inputs, input)));
                    }
                }
            }
            if (from.inputs.length == messages.size()) {
                drains.add(from.inputs);
            }
            if (reached.size() > MAX_POSITIONS) {
                return Plan.NONE;
            }
        }
        return new Plan(List.copyOf(moves), List.copyOf(drains), reached.size() > 1);
    }

    /** Whether no earlier move, with silent deliveries after it, has the same result. */
    private boolean isNew(int input, Preview preview, Position to) {
        return preview == Preview.OPAQUE
                || cover(new Result(Math.max(-1, input - messages.size()), preview.output(), to));
    }

    private boolean cover(Result result) {
        if (!covered.add(result)) {
            return false;
        }
        for (int input = 0; input < messages.size() && covered.size() < MAX_POSITIONS * Long.SIZE; input++) {
            if (preview(result.position, input) instanceof Preview preview && isSilent(input, preview)) {
                cover(new Result(result.alarm, result.output, after(result.position, input, preview)));
            }
        }
        return true;
    }

    /** Null if that input cannot come now. */
    private @Nullable Preview preview(Position at, int input) {
        if (input >= messages.size()) {
            return preview(at, alarms.get(input - messages.size()).input());
        }
        long unavailable = at.taken | queued & ~(at.taken << 1);
        return (unavailable >> input & 1) == 1
                ? null
                : preview(at, messages.get(input).input());
    }

    /** A site that is down runs no handler. */
    private Preview preview(Position at, Input input) {
        return status.crashed() ? Preview.OPAQUE : previews.of(site, at.state, at.waits, input);
    }

    private boolean isSilent(int input, Preview preview) {
        return input < messages.size()
                && preview.silent()
                && !messages.get(input).isFollowed();
    }

    private Position after(Position from, int input, Preview preview) {
        return new Position(
                preview.state(), preview.waits(), input < messages.size() ? from.taken | 1L << input : from.taken);
    }

    private static byte[] extended(byte[] inputs, int input) {
        byte[] longer = Arrays.copyOf(inputs, inputs.length + 1);
        longer[inputs.length] = (byte) input;
        return longer;
    }
}
