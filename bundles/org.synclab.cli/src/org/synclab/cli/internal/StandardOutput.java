package org.synclab.cli.internal;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Standard output that remembers why a write failed, which a {@link PrintWriter} would swallow. */
public final class StandardOutput extends FileOutputStream {
    private volatile String failure = "";

    /** Opens it. */
    public StandardOutput() {
        super(FileDescriptor.out);
    }

    @Override
    @NonNullByDefault({})
    public void write(byte[] bytes, int offset, int length) {
        try {
            super.write(bytes, offset, length);
        } catch (IOException e) {
            failure = String.valueOf(e.getMessage());
        }
    }

    /** Why output was lost. A reader that has seen enough and closed the pipe has lost nothing. */
    public Optional<String> loss() {
        return Optional.of(failure).filter(reason -> !reason.isEmpty() && !isPipe());
    }

    /** The failure's text would not tell, as it is in the user's language. */
    private boolean isPipe() {
        try {
            getChannel().position();
            return false;
        } catch (IOException cannotSeek) {
            return true;
        }
    }
}
