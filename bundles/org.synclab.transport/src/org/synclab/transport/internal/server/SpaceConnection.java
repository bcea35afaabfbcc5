package org.synclab.transport.internal.server;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.LengthFieldPrepender;
import io.netty.handler.codec.TooLongFrameException;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.space.Lease;
import org.synclab.space.LocalSpace;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Envelope;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.WireException;

/** Serves one connection of SyncLab's own protocol. */
public final class SpaceConnection extends SimpleChannelInboundHandler<ByteBuf> {
    private final Channel channel;
    private final Depot depot;
    private final ClientSessions sessions;
    private final Searches searches;
    private final Outbox outbox;
    private final Countdown greeting;
    private @Nullable ClientSession session;
    private boolean ended;

    /** Adds itself to the end of the pipeline of a channel that has passed the handshake. */
    public SpaceConnection(Channel channel, Depot depot, ClientSessions sessions) {
        this.channel = channel;
        this.depot = depot;
        this.sessions = sessions;
        // Replies carry their own length, which saves a buffer and a gathering write on each.
        channel.pipeline().remove(LengthFieldPrepender.class);
        searches = new Searches(depot, channel.eventLoop());
        outbox = new Outbox(channel, depot);
        greeting = new Countdown(depot, channel.eventLoop());
        greeting.start(Handshake.TIMEOUT_MILLIS, channel::close);
        channel.pipeline().addLast(this);
    }

    @Override
    @NonNullByDefault({})
    protected void channelRead0(ChannelHandlerContext context, ByteBuf frame) {
        Envelope<Call> envelope = SpaceProtocol.readCall(frame);
        depot.serve(() -> receive(envelope));
    }

    private void receive(Envelope<Call> envelope) {
        if (ended) {
            return;
        }
        ClientSession current = session;
        if (current != null) {
            serve(envelope.id(), envelope.message(), current);
        } else if (envelope.message() instanceof Call.Hello hello) {
            greet(envelope.id(), hello);
        } else {
            throw new WireException("the first call must be a hello");
        }
    }

    private void greet(long id, Call.Hello hello) {
        ClientSession found = hello.resume() ? sessions.find(hello.session()) : sessions.open(hello.session());
        Reply welcome = new Reply.Welcome(found != null, depot.names());
        if (found != null) {
            SpaceConnection earlier = found.connection;
            if (earlier != null) {
                earlier.end();
                earlier.channel.close();
            }
            greeting.stop();
            found.connection = this;
            session = found;
        }
        // A session that the disk refuses can still read, and is saved with its first change.
        depot.journal.commit(written -> reply(id, welcome));
    }

    private void serve(long id, Call call, ClientSession own) {
        switch (call) {
            case Call.Find find -> find(id, find, own);
            case Call.Change change -> change(id, change, own);
            case Call.Hold(long find, long term) -> reply(id, new Reply.Done(own.hold(find, term)));
            case Call.Cancel(long find) -> {
                searches.cancel(find);
                own.release(find);
                reply(id, new Reply.Done(true));
            }
            case Call.Look(String name, int limit) -> {
                LocalSpace space = depot.spaces.find(name);
                reply(
                        id,
                        space == null
                                ? depot.spaces.whyNot(name).reply(depot.limits)
                                : new Reply.Picture(Portions.picture(space, limit)));
            }
            case Call.Goodbye() -> {
                end();
                sessions.end(own);
                reply(id, new Reply.Done(true));
                outbox.closeWhenSent();
            }
            case Call.Hello hello -> throw new WireException("this connection has a session already");
        }
    }

    private void find(long id, Call.Find find, ClientSession own) {
        if (searches.has(id)) {
            throw new WireException("call " + id + " is waiting already");
        }
        searches.start(id, find, new Searches.Receiver() {
            @Override
            public void found(List<Lease> matches) {
                if (find.operation().takes() && !matches.isEmpty()) {
                    own.claim(
                            id,
                            matches,
                            new Countdown(depot, channel.eventLoop()),
                            depot.limits.stall().toMillis());
                }
                reply(id, Portions.parts(matches));
            }

            @Override
            public void refused(Outcome outcome) {
                reply(id, outcome.reply(depot.limits));
            }
        });
    }

    /** Carries a change out unless it is a repeat. Either way the answer is the outcome of the first time. */
    private void change(long id, Call.Change change, ClientSession own) {
        long number = change.number();
        if (own.begin(number)) {
            depot.journal.save(own);
            Consumer<Outcome> record = outcome -> own.record(number, outcome);
            switch (change) {
                case Call.Put put -> depot.put(put.space(), put.caller(), put.tuple(), put.lifetime(), record);
                case Call.Confirm confirm -> {
                    List<Lease> claimed = own.settle(confirm.find());
                    if (claimed.isEmpty()) {
                        record.accept(Outcome.LAPSED);
                    } else {
                        depot.confirm(claimed, record);
                    }
                }
            }
        }
        depot.journal.commit(written -> reply(id, own.outcome(number).reply(depot.limits)));
    }

    private void reply(long id, Reply reply) {
        reply(id, List.of(reply).iterator());
    }

    private void reply(long id, Iterator<Reply> parts) {
        outbox.send(new Iterator<>() {
            @Override
            public boolean hasNext() {
                return parts.hasNext();
            }

            @Override
            public ByteBuf next() {
                ByteBuf frame = channel.alloc().buffer().writeInt(0);
                try {
                    SpaceProtocol.write(frame, id, parts.next());
                } catch (WireException e) {
                    // The program that owns the space has put a tuple there that is past the wire's limits.
                    SpaceProtocol.write(
                            frame.writerIndex(Integer.BYTES),
                            id,
                            new Reply.Refused(String.valueOf(e.getMessage()), false));
                }
                return frame.setInt(0, frame.writerIndex() - Integer.BYTES);
            }
        });
    }

    private void end() {
        ended = true;
        greeting.stop();
        searches.cancelAll();
        ClientSession own = session;
        if (own != null) {
            session = null;
            sessions.away(own);
        }
    }

    @Override
    @NonNullByDefault({})
    public void channelInactive(ChannelHandlerContext context) {
        depot.locked(this::end);
    }

    @Override
    @NonNullByDefault({})
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        depot.locked(this::end);
        if (cause instanceof WireException || cause instanceof TooLongFrameException) {
            reply(SpaceProtocol.NO_CALL, new Reply.Refused(String.valueOf(cause.getMessage()), false));
            outbox.closeWhenSent();
        } else {
            context.close();
        }
    }
}
