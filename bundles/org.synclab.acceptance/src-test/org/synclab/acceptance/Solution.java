package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a student hands in for one of the labs. */
record Solution(String file, String text) {
    Solution change(String part, String replacement) {
        assertThat(text).contains(part);
        return new Solution(file, text.replace(part, replacement));
    }

    void handIn(Path folder) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve(file), text);
    }
}
