package org.synclab.network.internal;

import java.util.Comparator;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Frozen;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Restamping;

/**
 * A message in flight. Only the first six components are state.
 *
 * @param from the sender
 * @param to the receiver
 * @param message the content
 * @param tag what the referee has sent along, if anything
 * @param watched whether the referee awaits its arrival
 * @param doubled whether it is one of a pair, where a check needs to know
 * @param serial tells it from equal messages in a run
 * @param sent the event of its sending
 * @param due when it arrives in a timed run
 * @param fate the verb of what a timed run will do with it
 */
record Envelope(
        int from,
        int to,
        Payload message,
        @Nullable Payload tag,
        boolean watched,
        boolean doubled,
        int serial,
        int sent,
        long due,
        String fate) {
    /** Equal messages that may overtake each other are ranked so, since a restored state has forgotten their age. */
    static final Comparator<Envelope> BY_TAG = (a, b) -> a.tag instanceof Payload one
            ? b.tag instanceof Payload other ? Frozen.compare(one.frozen(), other.frozen()) : 1
            : b.tag == null ? 0 : -1;

    static final Comparator<Envelope> BY_CONTENT = Comparator.comparingInt(Envelope::from)
            .thenComparingInt(Envelope::to)
            .thenComparing((a, b) -> Frozen.compare(a.message.frozen(), b.message.frozen()))
            .thenComparing(BY_TAG)
            .thenComparing(Envelope::watched)
            .thenComparing(Envelope::doubled);

    /** Whether the referee hears of its arrival. */
    boolean isFollowed() {
        return watched || tag != null;
    }

    String type() {
        return message.name();
    }

    boolean sharesLinkWith(Envelope other) {
        return from == other.from && to == other.to;
    }

    Envelope unwatched() {
        return watched ? new Envelope(from, to, message, tag, false, doubled, serial, sent, due, fate) : this;
    }

    Envelope restamped(Restamping change) {
        Payload changed = tag instanceof Payload given ? given.restamped(change) : null;
        return new Envelope(from, to, message.restamped(change), changed, watched, doubled, serial, sent, due, fate);
    }

    Envelope asDoubled() {
        return new Envelope(from, to, message, tag, watched, true, serial, sent, due, fate);
    }

    /** What fairness knows it by. */
    Envelope plain() {
        return watched || doubled ? new Envelope(from, to, message, tag, false, false, serial, sent, due, fate) : this;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Envelope that
                && sharesLinkWith(that)
                && watched == that.watched
                && doubled == that.doubled
                && message.equals(that.message)
                && Objects.equals(tag, that.tag);
    }

    @Override
    public int hashCode() {
        return ((message.hashCode() + Objects.hashCode(tag)) * 31 + from) * 8191
                + to * 4
                + (doubled ? 2 : 0)
                + (watched ? 1 : 0);
    }

    Input input() {
        return new Input.Deliver(from, message);
    }
}
