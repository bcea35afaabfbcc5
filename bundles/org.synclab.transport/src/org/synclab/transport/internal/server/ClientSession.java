package org.synclab.transport.internal.server;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Lease;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.WireException;

/** What the server remembers of a client from one connection to the next: its last changes, and its claims. */
final class ClientSession {
    final UUID id;

    /** The connection that speaks for this session now. */
    @Nullable
    SpaceConnection connection;

    private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

    private final Map<Long, Claim> claims = new HashMap<>();
    private final byte[] outcomes = new byte[SpaceProtocol.WINDOW];
    private long lastChange;

    ClientSession(UUID id) {
        this.id = id;
    }

    void restore(byte[] state) {
        ByteBuffer in = ByteBuffer.wrap(state);
        lastChange = in.getLong();
        in.get(outcomes, 0, in.remaining());
    }

    /** Leaves out the {@link Outcome#DONE}s at the end, which is all of them as a rule. */
    byte[] state() {
        int length = outcomes.length;
        while (length > 0 && outcomes[length - 1] == 0) {
            length--;
        }
        return ByteBuffer.allocate(Long.BYTES + length)
                .putLong(lastChange)
                .put(outcomes, 0, length)
                .array();
    }

    /** Notes a change as done, until {@link #record} says otherwise. False if it has been seen before. */
    boolean begin(long change) {
        if (change <= lastChange - SpaceProtocol.WINDOW) {
            throw new WireException("change " + change + " is too old to be repeated");
        } else if (change <= lastChange) {
            return false;
        }
        lastChange = change;
        record(change, Outcome.DONE);
        return true;
    }

    void record(long change, Outcome outcome) {
        outcomes[(int) (change % SpaceProtocol.WINDOW)] = (byte) outcome.ordinal();
    }

    Outcome outcome(long change) {
        return OUTCOMES.get(outcomes[(int) (change % SpaceProtocol.WINDOW)]);
    }

    /** Keeps what a find has taken until it is confirmed, the time is up or the connection ends. */
    void claim(long find, List<Lease> leases, Countdown term, long millis) {
        release(find);
        Claim claim = new Claim(leases, term);
        claims.put(find, claim);
        claim.term.start(millis, () -> release(find));
    }

    /** Makes a claim last for a term, whatever happens to the connection. False if it has ended. */
    boolean hold(long find, long millis) {
        Claim claim = claims.get(find);
        if (claim == null) {
            return false;
        }
        claim.held = true;
        claim.term.start(millis, () -> release(find));
        return true;
    }

    /** Ends a claim and hands over its leases; none if it has ended already. */
    List<Lease> settle(long find) {
        Claim claim = claims.remove(find);
        if (claim == null) {
            return List.of();
        }
        claim.term.stop();
        return claim.leases;
    }

    void release(long find) {
        settle(find).forEach(Lease::release);
    }

    /** Gives back the claims that depend on the connection, or all of them. */
    void releaseAll(boolean heldToo) {
        for (Map.Entry<Long, Claim> claim : new TreeMap<>(claims).entrySet()) {
            if (heldToo || !claim.getValue().held) {
                release(claim.getKey());
            }
        }
    }

    private static final class Claim {
        private final List<Lease> leases;
        private final Countdown term;
        private boolean held;

        Claim(List<Lease> leases, Countdown term) {
            this.leases = leases;
            this.term = term;
        }
    }
}
