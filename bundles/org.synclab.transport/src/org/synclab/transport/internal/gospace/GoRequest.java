package org.synclab.transport.internal.gospace;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.synclab.space.Operation;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Struct;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/** The one request on a connection from goSpace. */
sealed interface GoRequest {
    /** goSpace's name for the operation; empty if that cannot be read. */
    String name();

    /** A {@code Put} or {@code PutP}. */
    record Put(String name, Tuple tuple) implements GoRequest {}

    /** Any kind of get or query. */
    record Get(String name, Operation operation, GoTuples.Pattern pattern) implements GoRequest {}

    /** Asks how many tuples there are. */
    record Size(String name) implements GoRequest {}

    /** One that cannot be carried out. */
    record Bad(String name, String cause) implements GoRequest {}

    /** The operations that look for tuples. */
    Map<String, Operation> SEARCHES = Map.of(
            "GET_REQUEST", Operation.IN,
            "GETP_REQUEST", Operation.INP,
            "GETALL_REQUEST", Operation.IN_ALL,
            "QUERY_REQUEST", Operation.READ,
            "QUERYP_REQUEST", Operation.READP,
            "QUERYALL_REQUEST", Operation.READ_ALL);

    /** Reads one, unless more bytes must come first. Never throws. */
    static Optional<GoRequest> parse(ByteBuf bytes) {
        try {
            Boxed message = GobReader.read(bytes);
            if (!message.type().fieldNames.equals(List.of("Operation", "T"))
                    || !(((Struct) message.value()).fields().get(0) instanceof byte[] name)
                    || !(((Struct) message.value()).fields().get(1) instanceof Boxed body)) {
                throw new WireException("it is no request of goSpace's");
            }
            return Optional.of(interpret(GobReader.text(name), body));
        } catch (IndexOutOfBoundsException e) {
            return Optional.empty();
        } catch (WireException e) {
            return Optional.of(new Bad("", String.valueOf(e.getMessage())));
        }
    }

    private static GoRequest interpret(String name, Boxed body) {
        try {
            Operation operation = SEARCHES.get(name);
            if (operation != null) {
                GoTuples.Pattern pattern = GoTuples.Pattern.read(GoIntake.fields(body));
                TupleCodec.write(Unpooled.buffer(), pattern.template());
                return new Get(name, operation, pattern);
            } else if (name.equals("PUT_REQUEST") || name.equals("PUTP_REQUEST")) {
                Tuple tuple = new GoIntake().tuple(GoIntake.fields(body));
                TupleCodec.write(Unpooled.buffer(), tuple);
                return new Put(name, tuple);
            }
            return name.equals("SIZE_REQUEST")
                    ? new Size(name)
                    : new Bad(name, name + " is not served; an aggregation would need the program's own function");
        } catch (WireException e) {
            return new Bad(name, String.valueOf(e.getMessage()));
        }
    }
}
