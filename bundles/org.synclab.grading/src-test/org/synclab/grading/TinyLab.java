package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A lab with two criteria, worth 2 and 3 points. */
final class TinyLab {
    static final String SCENARIO = """
            use "mine.scenario"
            param N = 1
            init { put(N) }
            expect run "Puts one" points 2 hint "Use <out>.": count("x", N) == 1
            expect run "Puts N" with N = 2 points 3: count("x", N) == 1
            """;

    private TinyLab() {}

    static Assignment in(Path folder) throws IOException {
        write(folder.resolve("graded.scenario"), SCENARIO);
        return Assignment.read(folder, folder.getParent(), Map.of());
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
