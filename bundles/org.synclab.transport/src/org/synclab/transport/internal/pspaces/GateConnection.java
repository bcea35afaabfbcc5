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
import org.synclab.transport.internal.pspaces.GateReplies.Status;
import org.synclab.transport.internal.server.Depot;
import org.synclab.transport.internal.server.Guest;
import org.synclab.transport.internal.server.Outbox;
import org.synclab.transport.internal.server.Outcome;
import org.synclab.transport.internal.wire.TupleCodec;

/** Serves one jSpace client, in keep mode or conn mode. */
public final class GateConnection extends SimpleChannelInboundHandler<ByteBuf> {
    private static final String LIBRARY = "jSpace";
    private static final String FAILURE = "FAILURE";

    private final Depot depot;
    private final Guest guest;
    private final Outbox outbox;
    private int unanswered;
    private boolean inputEnded;

    private GateConnection(Channel channel, Depot depot) {
        this.depot = depot;
        guest = new Guest(channel, depot, LIBRARY);
        channel.config().setOption(ChannelOption.ALLOW_HALF_CLOSURE, true);
        channel.pipeline().addLast(new LineBasedFrameDecoder(TupleCodec.MAX_BYTES, true, true));
        outbox = guest.newOutbox();
    }

    /** What to do with each connection that the gate's port accepts. */
    public static Consumer<Channel> acceptor(Depot depot) {
        Consumer<Channel> admit = channel -> channel.pipeline().addLast(new GateConnection(channel, depot));
        return Guest.acceptor(depot, LIBRARY, admit, GateReplies.line(FAILURE, Status.FAILED, Optional.empty()));
    }

    @Override
    @NonNullByDefault({})
    protected void channelRead0(ChannelHandlerContext context, ByteBuf line) {
        if (line.isReadable()) {
            GateRequest request = GateRequest.parse(line);
            depot.serve(() -> serve(request));
        } else {
            depot.locked(this::endInput);
        }
    }

    private void serve(GateRequest request) {
        if (inputEnded) {
            return;
        }
        unanswered++;
        switch (request) {
            case GateRequest.Put put ->
                guest.put(put.space(), put.tuple(), outcome -> answer(put, "PUT_RESPONSE", status(outcome)));
            case GateRequest.Get get ->
                guest.find(
                        get.space(),
                        get.operation(),
                        get.template().template(guest::hint),
                        found -> answer(get, GateReplies.found(found, get.template(), get.id())),
                        refusal -> answer(get, FAILURE, status(refusal)));
            case GateRequest.Bad bad -> refuse(bad);
        }
    }

    private void refuse(GateRequest.Bad bad) {
        guest.refuse(bad.cause());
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
        unanswered -= guest.withdraw();
        if (unanswered == 0) {
            outbox.closeWhenSent();
        }
    }

    @Override
    @NonNullByDefault({})
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof ChannelInputShutdownEvent) {
            depot.locked(this::endInput);
        }
    }

    @Override
    @NonNullByDefault({})
    public void channelInactive(ChannelHandlerContext context) {
        depot.locked(guest::withdraw);
    }

    @Override
    @NonNullByDefault({})
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            String reason = "a request may take 1 MiB as JSON, where a byte of an array takes up to five";
            depot.serve(() -> serve(new GateRequest.Bad(Optional.empty(), FAILURE, reason)));
        } else {
            context.close();
        }
    }
}
