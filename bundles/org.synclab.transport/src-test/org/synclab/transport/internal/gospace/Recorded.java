package org.synclab.transport.internal.gospace;

import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/** A request and its reply, as Go's own encoder has written them. */
public record Recorded(String group, String operation, byte[] request, byte[] reply) {
    public static List<Recorded> all() throws IOException {
        return Files.readAllLines(Path.of("fixtures", "gospace", "exchanges.txt")).stream()
                .map(line -> line.split(" "))
                .map(words -> new Recorded(words[0], words[1], bytes(words[2]), bytes(words[3])))
                .toList();
    }

    /** The same text for the same value, however its types are numbered and wherever they are defined. */
    public static String meaning(byte[] gob) {
        if (gob.length == 0) {
            return "no reply";
        }
        GobType.Boxed value = GobReader.read(Unpooled.wrappedBuffer(gob));
        return HexFormat.of().formatHex(GobWriter.write(value.type(), value.value()));
    }

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace("-", ""));
    }
}
