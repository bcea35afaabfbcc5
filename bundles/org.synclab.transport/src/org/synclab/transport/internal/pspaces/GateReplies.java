package org.synclab.transport.internal.pspaces;

import com.google.gson.JsonPrimitive;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.synclab.space.Tuple;

/** The lines that go to a jSpace client. They are pure ASCII, since its charset is not known. */
final class GateReplies {
    /** The three answers that jSpace knows. */
    enum Status {
        OK("200", "OK"),
        BAD("400", "Bad Request"),
        FAILED("500", "Internal Server Error");

        private final String code;
        private final String message;

        Status(String code, String message) {
            this.code = code;
            this.message = message;
        }
    }

    private GateReplies() {}

    static byte[] line(String type, Status status, Optional<String> id) {
        return ascii(head(type, status) + tail(id));
    }

    /** One line in pieces, so that a long one is made only as fast as it is read. */
    static Iterator<ByteBuf> found(List<Tuple> matches, JsonTemplate template, Optional<String> id) {
        return IntStream.rangeClosed(0, matches.size())
                .mapToObj(i -> {
                    String before = i == 0 ? head("GET_RESPONSE", Status.OK) + ",\"tuples\":[" : "";
                    if (i == matches.size()) {
                        return before + "]" + tail(id);
                    }
                    return (i == 0 ? before : ",") + JsonTuples.write(matches.get(i), template.tags());
                })
                .map(piece -> Unpooled.wrappedBuffer(ascii(piece)))
                .iterator();
    }

    private static String head(String type, Status status) {
        return "{\"messageType\":\"" + type + "\",\"status\":" + (status == Status.OK) + ",\"statusCode\":\""
                + status.code + "\",\"statusMessage\":\"" + status.message + "\"";
    }

    private static String tail(Optional<String> id) {
        return id.map(text -> ",\"clientSession\":" + new JsonPrimitive(text)).orElse("") + "}\n";
    }

    private static byte[] ascii(String json) {
        StringBuilder text = new StringBuilder(json.length());
        for (char unit : json.toCharArray()) {
            if (unit < 0x7f) {
                text.append(unit);
            } else {
                text.append("\\u").append(HexFormat.of().toHexDigits(unit));
            }
        }
        return text.toString().getBytes(StandardCharsets.US_ASCII);
    }
}
