package org.synclab.transport.internal.pspaces;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.space.Lease;
import org.synclab.transport.internal.Admission;
import org.synclab.transport.internal.pspaces.GateReplies.Status;
import org.synclab.transport.internal.server.Depot;
import org.synclab.transport.internal.server.Outbox;
import org.synclab.transport.internal.server.Outcome;
import org.synclab.transport.internal.server.Searches;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.space.Limits;

/** Serves one jSpace client, in keep mode or conn mode. */
public final class GateConnection extends SimpleChannelInboundHandler<ByteBuf> {
    private static final String CALLER = "jSpace";
    private static final String FAILURE = "FAILURE";

    private final Channel channel;
    private final Depot depot;
    private final Searches searches;
    private final Outbox outbox;
    private long lastSearch;
    private int unanswered;
    private boolean inputEnded;

    private GateConnection(Channel channel, Depot depot, Limits limits) {
        this.channel = channel;
        this.depot = depot;
        searches = new Searches(depot);
        channel.config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, true);
        channel.pipeline().addLast(new LineBasedFrameDecoder(TupleCodec.MAX_BYTES, true, true));
        outbox = new Outbox(channel, limits);
    }

    /** What to do with each connection that the gate's port accepts. */
    public static Consumer<Channel> acceptor(Depot depot, Limits limits) {
        Consumer<Channel> admit = channel -> channel.pipeline().addLast(new GateConnection(channel, depot, limits));
        return new Admission(limits.connections(), admit, GateReplies.line(FAILURE, Status.FAILED, Optional.empty()));
    }

    @Override
    @NonNullByDefault({})
    protected void channelRead0(ChannelHandlerContext context, ByteBuf line) {
        if (inputEnded) {
            return;
        } else if (!line.isReadable()) {
            endInput();
            return;
        }
        GateRequest request = GateRequest.parse(line);
        unanswered++;
        switch (request) {
            case GateRequest.Put put ->
                depot.put(
                        put.space(),
                        CALLER,
                        put.tuple(),
                        SpaceProtocol.FOREVER,
                        outcome -> answer(put, "PUT_RESPONSE", status(outcome)));
            case GateRequest.Get get -> get(get);
            case GateRequest.Bad bad -> refuse(bad);
        }
    }

    private void get(GateRequest.Get get) {
        if (depot.space(get.space()) == null) {
            answer(get, FAILURE, Status.BAD);
            return;
        }
        Call.Find find = new Call.Find(
                get.space(), CALLER, get.operation(), get.template().template(), SpaceProtocol.FOREVER);
        searches.start(++lastSearch, find, new Searches.Receiver() {
            @Override
            public void found(List<Lease> matches) {
                if (matches.isEmpty() || !get.operation().takes()) {
                    answer(get, GateReplies.found(matches, get.template(), get.id()));
                } else {
                    depot.confirm(matches, outcome -> taken(get, matches, outcome));
                }
            }

            @Override
            public void refused(Reply.Refused refusal) {
                answer(get, FAILURE, Status.FAILED);
            }
        });
    }

    private void taken(GateRequest.Get get, List<Lease> matches, Outcome outcome) {
        if (outcome != Outcome.DONE) {
            answer(get, FAILURE, Status.FAILED);
        } else if (channel.isActive()) {
            answer(get, GateReplies.found(matches, get.template(), get.id()));
        } else {
            // The client went away while the disk was busy.
            matches.forEach(
                    match -> depot.put(get.space(), CALLER, match.tuple(), SpaceProtocol.FOREVER, ignored -> {}));
        }
    }

    private void refuse(GateRequest.Bad bad) {
        depot.warn("refused a request from the jSpace client at " + channel.remoteAddress() + ": " + bad.cause());
        answer(bad, bad.replyType(), Status.BAD);
    }

    private static Status status(Outcome outcome) {
        return outcome == Outcome.DONE ? Status.OK : outcome == Outcome.NO_SUCH_SPACE ? Status.BAD : Status.FAILED;
    }

    private void answer(GateRequest request, String type, Status status) {
        answer(
                request,
                List.of(Unpooled.wrappedBuffer(GateReplies.line(type, status, request.id())))
                        .iterator());
    }

    /** A request without an id ends the connection, as conn mode expects. So does the first line of a web request. */
    private void answer(GateRequest request, Iterator<ByteBuf> line) {
        outbox.send(line);
        unanswered--;
        if (request.id().isEmpty() || inputEnded) {
            endInput();
        }
    }

    /** A client that has closed its side cannot be told from a dead one, so its waiting requests are withdrawn. */
    private void endInput() {
        inputEnded = true;
        unanswered -= searches.cancelAll();
        if (unanswered == 0) {
            outbox.closeWhenSent();
        }
    }

    @Override
    @NonNullByDefault({})
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            endInput();
        }
    }

    @Override
    @NonNullByDefault({})
    public void channelInactive(ChannelHandlerContext context) {
        searches.cancelAll();
    }

    @Override
    @NonNullByDefault({})
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            unanswered++;
            refuse(new GateRequest.Bad(Optional.empty(), FAILURE, "it is longer than 1 MiB"));
        } else {
            context.close();
        }
    }
}
