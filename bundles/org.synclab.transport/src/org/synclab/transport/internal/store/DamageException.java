package org.synclab.transport.internal.store;

import java.io.IOException;
import java.nio.file.Path;

/** A store's file is not as any server would have left it. The message is for the user. */
final class DamageException extends IOException {
    private static final long serialVersionUID = 1L;

    DamageException(Path file, String sign) {
        super(file + " is damaged: " + sign + ". Restore the folder from a copy, or move it away to start anew");
    }

    DamageException(Path file, RuntimeException cause) {
        this(file, "it cannot be read");
        initCause(cause);
    }
}
