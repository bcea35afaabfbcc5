package org.synclab.transport.internal.gospace;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.ByteToMessageDecoder;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.space.Operation;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.Handshake;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;
import org.synclab.transport.internal.server.Depot;
import org.synclab.transport.internal.server.Guest;
import org.synclab.transport.internal.server.Outbox;
import org.synclab.transport.internal.server.Outcome;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/** Serves one connection from goSpace: a request, its reply, and the end. */
public final class GoConnection extends ByteToMessageDecoder {
    private static final String LIBRARY = "goSpace";

    /** goSpace sends a request in four frames. Only reading it shows which is the last, so each may cost a reading. */
    private static final int MOST_FRAMES = 16;

    private final String space;
    private final Depot depot;
    private final Guest guest;
    private final Outbox outbox;
    private final Future<?> patience;
    private int frames;
    private int framedBytes;
    private boolean asked;

    private GoConnection(Channel channel, Depot depot, String space) {
        this.space = space;
        this.depot = depot;
        guest = new Guest(channel, depot, LIBRARY);
        outbox = guest.newOutbox();
        Runnable giveUp = () -> serve(new GoRequest.Bad("", "it has sent no whole request in 20 seconds"));
        patience = channel.eventLoop().schedule(giveUp, Handshake.TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
        channel.closeFuture().addListener(closed -> {
            patience.cancel(false);
            depot.locked(guest::withdraw);
        });
    }

    /** What to do with each connection to the port for a space. */
    public static Consumer<Channel> acceptor(Depot depot, String space) {
        Consumer<Channel> admit = channel -> {
            GoConnection connection = new GoConnection(channel, depot, space);
            channel.pipeline().addLast(connection);
        };
        return Guest.acceptor(depot, LIBRARY, admit, new byte[0]);
    }

    @Override
    @NonNullByDefault({})
    protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
        while (!asked && hasAnotherFrame(in)) {
            GoRequest.parse(in.slice(in.readerIndex(), framedBytes)).ifPresent(this::serve);
        }
        if (asked) {
            in.skipBytes(in.readableBytes());
        }
    }

    private boolean hasAnotherFrame(ByteBuf in) {
        ByteBuf rest = in.slice().skipBytes(framedBytes);
        try {
            long length = GobReader.unsigned(rest);
            if (length < 0 || length > TupleCodec.MAX_BYTES - rest.readerIndex()) {
                throw new WireException("its request is longer than 1 MiB");
            } else if (frames == MOST_FRAMES) {
                throw new WireException("it is no request of goSpace's");
            } else if (rest.isReadable((int) length)) {
                frames++;
                framedBytes = rest.readerIndex() + (int) length;
                return true;
            }
        } catch (IndexOutOfBoundsException e) {
            // Not even the length is here yet.
        } catch (WireException e) {
            serve(new GoRequest.Bad("", String.valueOf(e.getMessage())));
        }
        return false;
    }

    private void serve(GoRequest request) {
        asked = true;
        patience.cancel(false);
        depot.serve(() -> carryOut(request));
    }

    private void carryOut(GoRequest request) {
        switch (request) {
            case GoRequest.Put put -> guest.put(space, put.tuple(), outcome -> end(put, outcome == Outcome.DONE));
            case GoRequest.Get get ->
                guest.find(
                        space,
                        get.operation(),
                        get.pattern().template(),
                        found -> answer(get.operation(), found, get.pattern().types()),
                        refusal -> end(get, false));
            case GoRequest.Size size -> reply(GobType.of(Kind.INT), (long) guest.size(space));
            case GoRequest.Bad bad -> {
                guest.refuse(bad.cause());
                end(bad, false);
            }
        }
    }

    /** Ends a put, or anything that failed. To goSpace no reply is an error, but one that GetP and QueryP panic at. */
    private void end(GoRequest request, boolean success) {
        switch (request.name()) {
            case "PUT_REQUEST" -> reply(GobType.of(Kind.BOOL), success);
            case "GETP_REQUEST", "QUERYP_REQUEST" -> answer(Operation.INP, List.of(), List.of());
            default -> outbox.closeWhenSent();
        }
    }

    private void answer(Operation operation, List<Tuple> found, List<String> types) {
        Tuple first = found.isEmpty() ? Tuple.of() : found.getFirst();
        switch (operation) {
            case IN, READ -> reply(GoTuples.FIELDS, GoTuples.write(first, types));
            case INP, READP ->
                reply(
                        GoTuples.INTERFACES,
                        List.of(
                                new Boxed("bool", GobType.of(Kind.BOOL), !found.isEmpty()),
                                new Boxed(GoTuples.TUPLE, GoTuples.FIELDS, GoTuples.write(first, types))));
            case IN_ALL, READ_ALL -> {
                outbox.send(GobWriter.writeSlice(GoTuples.FIELDS, found, tuple -> GoTuples.write(tuple, types)));
                outbox.closeWhenSent();
            }
        }
    }

    private void reply(GobType type, Object value) {
        outbox.send(
                List.of(Unpooled.wrappedBuffer(GobWriter.write(type, value))).iterator());
        outbox.closeWhenSent();
    }

    @Override
    @NonNullByDefault({})
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
