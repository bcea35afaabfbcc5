package org.synclab.transport.internal.wire;

import io.netty.buffer.ByteBuf;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.Snapshot;
import org.synclab.space.Template;

/** The frames of the protocol {@code space/1}: a call's id, a byte for the kind of message, and its fields. */
public final class SpaceProtocol {
    /** The reason with which a call is refused that names an unknown space. */
    public static final String NO_SUCH_SPACE = "the server has no space of that name";

    /** The name of the service. */
    public static final String SERVICE = "space/1";

    /** The longest frame of a call: a tuple and two names. */
    public static final int MAX_CALL_BYTES = TupleCodec.MAX_BYTES + 4096;

    /** The longest frame of a reply. */
    public static final int MAX_REPLY_BYTES = 16 << 20;

    /** The most characters in the name of a space or a caller. */
    public static final int MAX_NAME_LENGTH = 255;

    /** How many changes a session may have unanswered, and so how many outcomes a server keeps for it. */
    public static final int WINDOW = 256;

    /** The id of a hello, and of a refusal that concerns the whole connection. */
    public static final long NO_CALL = 0;

    /** A time without end. */
    public static final long FOREVER = Long.MAX_VALUE;

    private static final int HELLO = 1;
    private static final int PUT = 2;
    private static final int CONFIRM = 3;
    private static final int FIND = 4;
    private static final int HOLD = 5;
    private static final int CANCEL = 6;
    private static final int LOOK = 7;
    private static final int GOODBYE = 8;

    private static final int WELCOME = 1;
    private static final int DONE = 2;
    private static final int FOUND = 3;
    private static final int PICTURE = 4;
    private static final int REFUSED = 5;

    /** An operation's code is its place here. */
    private static final List<Operation> OPERATIONS =
            List.of(Operation.IN, Operation.READ, Operation.INP, Operation.READP, Operation.IN_ALL, Operation.READ_ALL);

    private SpaceProtocol() {}

    /** Writes a call. */
    public static void write(ByteBuf out, long id, Call call) {
        out.writeLong(id);
        switch (call) {
            case Call.Find find -> {
                writeName(out.writeByte(FIND), find.space());
                writeRequest(out, find.caller(), find.operation(), find.template());
                out.writeLong(find.timeout());
            }
            case Call.Put put -> {
                writeName(out.writeByte(PUT).writeLong(put.number()), put.space());
                writeName(out, put.caller());
                TupleCodec.write(out, put.tuple());
                out.writeLong(put.lifetime());
            }
            case Call.Confirm(long number, long find) ->
                out.writeByte(CONFIRM).writeLong(number).writeLong(find);
            case Call.Hold(long find, long term) ->
                out.writeByte(HOLD).writeLong(find).writeLong(term);
            case Call.Cancel(long find) -> out.writeByte(CANCEL).writeLong(find);
            case Call.Look(String space, int limit) ->
                writeName(out.writeByte(LOOK), space).writeInt(limit);
            case Call.Hello(UUID session, boolean resume) ->
                out.writeByte(HELLO)
                        .writeLong(session.getMostSignificantBits())
                        .writeLong(session.getLeastSignificantBits())
                        .writeBoolean(resume);
            case Call.Goodbye() -> out.writeByte(GOODBYE);
        }
    }

    /** Reads a frame from a client, or throws {@link WireException}. */
    public static Envelope<Call> readCall(ByteBuf frame) {
        return read(frame, SpaceProtocol::call);
    }

    private static Call call(ByteBuf in) {
        int kind = in.readUnsignedByte();
        return switch (kind) {
            case HELLO -> new Call.Hello(new UUID(in.readLong(), in.readLong()), in.readBoolean());
            case PUT -> new Call.Put(amount(in), name(in), name(in), TupleCodec.readTuple(in), amount(in));
            case CONFIRM -> new Call.Confirm(amount(in), in.readLong());
            case FIND -> new Call.Find(name(in), name(in), operation(in), TupleCodec.readTemplate(in), amount(in));
            case HOLD -> new Call.Hold(in.readLong(), amount(in));
            case CANCEL -> new Call.Cancel(in.readLong());
            case LOOK -> new Call.Look(name(in), Math.max(0, in.readInt()));
            case GOODBYE -> new Call.Goodbye();
            default -> throw new WireException("no call has the code " + kind);
        };
    }

    /** Writes a reply. */
    public static void write(ByteBuf out, long id, Reply reply) {
        out.writeLong(id);
        switch (reply) {
            case Reply.Found found ->
                writeList(out.writeByte(FOUND), found.tuples(), TupleCodec::write)
                        .writeBoolean(found.more());
            case Reply.Done done -> out.writeByte(DONE).writeBoolean(done.success());
            case Reply.Welcome welcome ->
                writeList(
                        out.writeByte(WELCOME).writeBoolean(welcome.known()),
                        welcome.spaces(),
                        SpaceProtocol::writeName);
            case Reply.Picture(Snapshot snapshot) -> {
                writeList(out.writeByte(PICTURE), snapshot.tuples(), TupleCodec::write)
                        .writeInt(snapshot.tupleCount());
                writeList(out, snapshot.waiters(), SpaceProtocol::writeWaiter).writeInt(snapshot.waiterCount());
                out.writeInt(snapshot.leasedCount());
            }
            case Reply.Refused(String reason, boolean closed) -> {
                TupleCodec.write(out.writeByte(REFUSED), reason);
                out.writeBoolean(closed);
            }
        }
    }

    /** Reads a frame from a server, or throws {@link WireException}. */
    public static Envelope<Reply> readReply(ByteBuf frame) {
        return read(frame, SpaceProtocol::reply);
    }

    private static Reply reply(ByteBuf in) {
        int kind = in.readUnsignedByte();
        return switch (kind) {
            case WELCOME -> new Reply.Welcome(in.readBoolean(), list(in, SpaceProtocol::name));
            case DONE -> new Reply.Done(in.readBoolean());
            case FOUND -> new Reply.Found(list(in, TupleCodec::readTuple), in.readBoolean());
            case PICTURE ->
                new Reply.Picture(new Snapshot(
                        list(in, TupleCodec::readTuple),
                        in.readInt(),
                        list(in, SpaceProtocol::waiter),
                        in.readInt(),
                        in.readInt()));
            case REFUSED -> new Reply.Refused(TupleCodec.readString(in), in.readBoolean());
            default -> throw new WireException("no reply has the code " + kind);
        };
    }

    private static <M> Envelope<M> read(ByteBuf frame, Function<ByteBuf, M> body) {
        try {
            Envelope<M> envelope = new Envelope<>(frame.readLong(), body.apply(frame));
            if (frame.isReadable()) {
                throw new WireException("a frame goes on after its message");
            }
            return envelope;
        } catch (IndexOutOfBoundsException e) {
            throw new WireException("a frame ends early or holds an unknown code");
        }
    }

    private static void writeWaiter(ByteBuf out, Request waiter) {
        writeRequest(out, waiter.caller(), waiter.operation(), waiter.template());
        out.writeBoolean(waiter.leased());
    }

    private static Request waiter(ByteBuf in) {
        return new Request(name(in), operation(in), TupleCodec.readTemplate(in), in.readBoolean());
    }

    private static void writeRequest(ByteBuf out, String caller, Operation operation, Template template) {
        TupleCodec.write(writeName(out, caller).writeByte(OPERATIONS.indexOf(operation)), template);
    }

    private static Operation operation(ByteBuf in) {
        return OPERATIONS.get(in.readUnsignedByte());
    }

    private static ByteBuf writeName(ByteBuf out, String name) {
        TupleCodec.write(out, checkName(name));
        return out;
    }

    private static String name(ByteBuf in) {
        return checkName(TupleCodec.readString(in));
    }

    private static String checkName(String name) {
        if (name.length() > MAX_NAME_LENGTH) {
            throw new WireException("a name may have " + MAX_NAME_LENGTH + " characters at most");
        }
        return name;
    }

    private static long amount(ByteBuf in) {
        long amount = in.readLong();
        if (amount < 0) {
            throw new WireException("a time or a number is negative");
        }
        return amount;
    }

    private static <T> ByteBuf writeList(ByteBuf out, List<T> items, BiConsumer<ByteBuf, T> write) {
        out.writeInt(items.size());
        items.forEach(item -> write.accept(out, item));
        return out;
    }

    private static <T> List<T> list(ByteBuf in, Function<ByteBuf, T> read) {
        List<T> items = new ArrayList<>();
        for (int left = TupleCodec.readCount(in); left > 0; left--) {
            items.add(read.apply(in));
        }
        return items;
    }
}
