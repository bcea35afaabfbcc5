package org.synclab.transport.internal.server;

import io.netty.channel.Channel;
import java.util.List;
import java.util.function.Consumer;
import org.synclab.space.Lease;
import org.synclab.space.Operation;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.Admission;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.SpaceProtocol;

/**
 * One connection through a gate. The pSpaces protocols have no confirmation, so a take is final at once, and they carry
 * no reasons, so each refusal goes to the log. It is used under the depot's lock.
 */
public final class Guest {
    private final Channel channel;
    private final Depot depot;
    private final String library;
    private final Searches searches;
    private long lastSearch;

    /** For a client that uses the library of that name. */
    public Guest(Channel channel, Depot depot, String library) {
        this.channel = channel;
        this.depot = depot;
        this.library = library;
        searches = new Searches(depot, channel.eventLoop());
    }

    /** What a gate's port does with each connection: it admits it, or past the limit sends the refusal. */
    public static Consumer<Channel> acceptor(Depot depot, String library, Consumer<Channel> admit, byte[] refusal) {
        int limit = depot.limits.connections();
        return new Admission(
                limit,
                admit,
                refusal,
                channel -> new Guest(channel, depot, library)
                        .refuse("the port has reached its limit of " + limit + " connections"));
    }

    /** Takes the connection's replies. It joins the pipeline where that now ends. */
    public Outbox newOutbox() {
        return new Outbox(channel, depot);
    }

    /** Adds a tuple. */
    public void put(String space, Tuple tuple, Consumer<Outcome> then) {
        depot.put(space, library, tuple, SpaceProtocol.FOREVER, outcome -> then.accept(logged(outcome, space)));
    }

    /** Calls one of the two consumers, unless the search is withdrawn or the client is gone. */
    public void find(
            String space,
            Operation operation,
            Template template,
            Consumer<List<Tuple>> found,
            Consumer<Outcome> refused) {
        Call.Find find = new Call.Find(space, library, operation, template, SpaceProtocol.FOREVER);
        searches.start(++lastSearch, find, new Searches.Receiver() {
            @Override
            public void found(List<Lease> matches) {
                List<Tuple> tuples = matches.stream().map(Lease::tuple).toList();
                if (matches.isEmpty() || !operation.takes()) {
                    found.accept(tuples);
                    return;
                }
                depot.confirm(matches, outcome -> {
                    if (outcome != Outcome.DONE) {
                        refused(outcome);
                    } else if (channel.isActive()) {
                        found.accept(tuples);
                    } else {
                        // The client went away while the disk was busy.
                        tuples.forEach(tuple -> put(space, tuple, ignored -> {}));
                    }
                });
            }

            @Override
            public void refused(Outcome outcome) {
                refused.accept(logged(outcome, space));
            }
        });
    }

    /** How many tuples there are in a space that the server was given. */
    public int size(String space) {
        return depot.spaces.obtain(space).snapshot(0).tupleCount();
    }

    /** Withdraws the searches that wait, and says how many there were. */
    public int withdraw() {
        return searches.cancelAll();
    }

    /** Logs why a request is refused. */
    public void refuse(String cause) {
        depot.warn("refused the " + library + " client at " + channel.remoteAddress() + ": " + cause);
    }

    /** Logs a hint, from any thread, unless it has been given lately. */
    public void hint(String text) {
        depot.hint(text);
    }

    private Outcome logged(Outcome outcome, String space) {
        if (outcome != Outcome.DONE) {
            refuse("in the space '" + space + "', " + outcome.reason(depot.limits));
        }
        return outcome;
    }
}
