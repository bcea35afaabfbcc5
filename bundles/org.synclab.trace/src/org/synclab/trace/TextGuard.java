package org.synclab.trace;

import java.io.IOException;
import java.io.Reader;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Refuses, before it fills the memory, what cannot be a trace's text: a NUL, or an endless line. */
final class TextGuard extends Reader {
    private static final int MAX_LINE = 250_000_000;

    private final Reader in;
    private int lineLength;
    private boolean sawNul;

    TextGuard(Reader in) {
        this.in = in;
    }

    /** What precedes a NUL is passed on first, so that the refusal gets the right line. */
    @Override
    @NonNullByDefault({})
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = sawNul ? 0 : in.read(buffer, offset, length);
        for (int i = 0; i < count; i++) {
            lineLength = buffer[offset + i] == '\n' || buffer[offset + i] == '\r' ? 0 : lineLength + 1;
            if (buffer[offset + i] == '\0') {
                sawNul = true;
                count = i;
            }
        }
        if (sawNul && count == 0) {
            throw new IllegalArgumentException("this is not UTF-8 text; a SyncLab trace must stay in UTF-8");
        }
        if (lineLength > MAX_LINE) {
            throw new IllegalArgumentException("this line is longer than " + MAX_LINE + " characters");
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
