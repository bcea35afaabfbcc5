package org.synclab.trace;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.synclab.files.AtomicFiles;

/** Saves and opens traces: one JSON object a line, the first of which names the format and its version. */
public final class TraceFile {
    /** The newest version of the format, which is the one written. */
    public static final int VERSION = 1;

    static final String FORMAT = "synclab-trace";

    private TraceFile() {}

    /** A file that is no trace, or a damaged one. */
    public static final class FormatException extends IOException {
        private static final long serialVersionUID = 1L;

        private final int line;

        FormatException(int line, String message) {
            super(message);
            this.line = line;
        }

        /** The line at fault, from 1. */
        public int line() {
            return line;
        }
    }

    /** Saves the trace atomically. */
    public static void write(Trace trace, Path file) throws IOException {
        AtomicFiles.write(file, out -> write(trace, out));
    }

    /** Streams the trace. */
    public static void write(Trace trace, Writer out) throws IOException {
        new TraceWriter(out).write(trace);
    }

    /**
     * Opens a trace. One that is cut short opens as far as it goes, and {@link #isCutShort} says so.
     *
     * @throws FormatException if it is no trace, is damaged, or has a newer format
     */
    public static Trace read(Path file) throws IOException {
        // Bytes that are no UTF-8 become U+FFFD, so that a file cut inside a character still opens.
        try (Reader in = new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8)) {
            return read(in);
        }
    }

    /** Reads a trace from a stream of text; see {@link #read(Path)}. */
    public static Trace read(Reader in) throws IOException {
        return new TraceReader(in).read();
    }

    /** Whether the trace's file ended before its last line. */
    public static boolean isCutShort(Trace trace) {
        return trace.ending().reason().equals(TraceReader.CUT_SHORT);
    }
}
