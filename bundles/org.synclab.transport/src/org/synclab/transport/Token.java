package org.synclab.transport;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HexFormat;

/**
 * A secret that both ends of a connection prove they know. It never crosses the wire.
 *
 * @param secret the text, without white space around it
 */
public record Token(String secret) {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 4096;

    /** Drops a byte-order mark and the white space around the text, and refuses a secret that is too short. */
    public Token {
        secret = secret.replace("\uFEFF", "").strip();
        if (secret.length() < SHORTEST) {
            throw new IllegalArgumentException("a token must have at least " + SHORTEST + " characters");
        }
    }

    /** A fresh token of 128 random bits. */
    public static Token random() {
        byte[] bits = new byte[16];
        new SecureRandom().nextBytes(bits);
        return new Token(HexFormat.of().formatHex(bits));
    }

    /** Reads a token from a UTF-8 text file. The exception's message names the file and the cause. */
    public static Token read(Path file) throws IOException {
        if (!Files.isRegularFile(file) || !Files.isReadable(file)) {
            throw new IOException("cannot read the token file " + file);
        } else if (Files.size(file) > LONGEST) {
            throw new IOException(file + ": a token file has at most " + LONGEST + " bytes");
        }
        try {
            return new Token(Files.readString(file));
        } catch (CharacterCodingException e) {
            throw new IOException(file + ": a token file must be saved as UTF-8", e);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    /** Keeps the secret out of logs. */
    @Override
    public String toString() {
        return "Token[hidden]";
    }
}
