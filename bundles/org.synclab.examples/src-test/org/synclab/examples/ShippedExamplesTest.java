package org.synclab.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;

/** Judges the examples as a user gets them. The labs are not among them: their starters fail on purpose. */
class ShippedExamplesTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    @TempDir
    static Path folder;

    @BeforeAll
    static void writeExamples() throws IOException {
        ExampleLibrary.builtIn().writeTo(folder);
    }

    static Stream<String> examples() {
        return ExampleLibrary.builtIn().topics().stream()
                .flatMap(topic -> topic.examples().stream())
                .map(Example::path);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void meetsItsExpectations(String path) throws IOException {
        Experiment example = LAB.load(folder.resolve(path), Map.of());
        assertThat(example.judge(Watcher.NONE))
                .as(path)
                .isNotEmpty()
                .allSatisfy(judgement -> assertThat(judgement.passed())
                        .as("%s:%d: %s", path, judgement.goal().line(), judgement.reason())
                        .isTrue());
    }
}
