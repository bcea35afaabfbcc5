package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** What a student hands in for one of the labs. */
record Solution(String lab, String file, String text) {
    /** The reference solution. */
    static Solution of(String lab, String file) {
        String stored = file.endsWith(".java") ? file + ".txt" : lab + ".scenario";
        try {
            return new Solution(lab, file, Files.readString(Path.of("solutions", stored)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Solution change(String part, String replacement) {
        assertThat(text).contains(part);
        return instead(text.replace(part, replacement));
    }

    Solution instead(String other) {
        return new Solution(lab, file, other);
    }

    void handIn(Path folder) throws IOException {
        Files.writeString(Files.createDirectories(folder).resolve(file), text);
    }
}
