package org.synclab.grading.internal.intake;

import java.io.IOException;

/** An archive or a submission holds more than is searched. */
final class LimitException extends IOException {
    private static final long serialVersionUID = 1L;

    LimitException(String limit) {
        super("it is beyond the limit of " + limit);
    }

    static LimitException files(int most) {
        return new LimitException(most + " files");
    }
}
