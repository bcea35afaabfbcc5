package org.synclab.transport.internal.pspaces;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.synclab.space.Operation;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.internal.wire.TupleCodec;
import org.synclab.transport.internal.wire.WireException;

/** One line from a jSpace client. */
sealed interface GateRequest {
    /** The id that the reply must repeat. A client without one expects the connection to end after the reply. */
    Optional<String> id();

    /** A put. */
    record Put(Optional<String> id, String space, Tuple tuple) implements GateRequest {}

    /** Any kind of get or query. */
    record Get(Optional<String> id, String space, Operation operation, JsonTemplate template) implements GateRequest {}

    /** A line that cannot be carried out, with the type of the reply that says so, and the cause for the log. */
    record Bad(Optional<String> id, String replyType, String cause) implements GateRequest {}

    /** Reads a line; never throws. */
    static GateRequest parse(ByteBuf line) {
        Optional<String> id = Optional.empty();
        String replyType = "FAILURE";
        try {
            JsonObject request = object(line.toString(StandardCharsets.UTF_8));
            id = text(request, "clientSession");
            String space = text(request, "target").orElse("");
            String type = text(request, "messageType").orElse("");
            replyType = type.equals("PUT_REQUEST") ? "PUT_RESPONSE" : replyType;
            if (!ByteBufUtil.isText(line, StandardCharsets.UTF_8)) {
                return new Bad(
                        id,
                        replyType,
                        "the request is not UTF-8. Start the jSpace program with java -Dfile.encoding=UTF-8");
            } else if (type.equals("PUT_REQUEST")) {
                Tuple tuple = JsonTuples.read(JsonTuples.member(request, "tuple"));
                TupleCodec.write(Unpooled.buffer(), tuple);
                return new Put(id, space, tuple);
            } else if (type.equals("GET_REQUEST") || type.equals("QUERY_REQUEST")) {
                JsonTemplate template = JsonTemplate.read(JsonTuples.member(request, "template"));
                TupleCodec.write(Unpooled.buffer(), Template.copyOf(template.fields()));
                return new Get(id, space, operation(request, type.equals("GET_REQUEST")), template);
            }
            return new Bad(id, replyType, "the request is no put, get or query");
        } catch (IOException
                | JsonParseException
                | IllegalStateException
                | UnsupportedOperationException
                | IllegalArgumentException
                | ArithmeticException
                | WireException e) {
            // These are all the ways in which Gson says that JSON has another shape than was asked of it.
            return new Bad(id, replyType, String.valueOf(e.getMessage()));
        }
    }

    private static JsonObject object(String line) throws IOException {
        JsonReader reader = new JsonReader(new StringReader(line));
        reader.setStrictness(Strictness.STRICT);
        JsonObject object = JsonParser.parseReader(reader).getAsJsonObject();
        if (reader.peek() != JsonToken.END_DOCUMENT) {
            throw new JsonParseException("the line goes on after the request");
        }
        return object;
    }

    private static Operation operation(JsonObject request, boolean takes) {
        if (flag(request, "all")) {
            return takes ? Operation.IN_ALL : Operation.READ_ALL;
        } else if (flag(request, "blocking")) {
            return takes ? Operation.IN : Operation.READ;
        }
        return takes ? Operation.INP : Operation.READP;
    }

    private static boolean flag(JsonObject request, String name) {
        return text(request, name).map(Boolean::parseBoolean).orElse(false);
    }

    private static Optional<String> text(JsonObject request, String name) {
        JsonElement member = request.get(name);
        return member == null || member.isJsonNull() ? Optional.empty() : Optional.of(member.getAsString());
    }
}
