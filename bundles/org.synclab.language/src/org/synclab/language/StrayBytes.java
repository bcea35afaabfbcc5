package org.synclab.language;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** Lets an editor save the bytes that are not UTF-8 as it found them. In its text, each is a private-use character. */
public final class StrayBytes {
    private static final int STAND_INS = 0x10FF00;

    private StrayBytes() {}

    /** The text of a file, without its byte order mark. */
    public static String decode(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(2 * bytes.length);
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        while (decoder.decode(in, out, true).isError()) {
            out.put(Character.toChars(STAND_INS + Byte.toUnsignedInt(in.get())));
        }
        return out.flip().toString().replaceFirst("^\uFEFF", "");
    }

    /** The file for a text. */
    public static byte[] encode(String text) {
        ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
        text.codePoints().forEach(character -> {
            if (character >= STAND_INS) {
                out.write(character - STAND_INS);
            } else {
                out.writeBytes(Character.toString(character).getBytes(StandardCharsets.UTF_8));
            }
        });
        return out.toByteArray();
    }
}
