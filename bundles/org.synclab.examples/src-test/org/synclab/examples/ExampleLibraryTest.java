package org.synclab.examples;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleLibraryTest {
    private final ExampleLibrary library = ExampleLibrary.builtIn();

    @Test
    void theIndexesNameEveryFileOnce() throws IOException {
        Path root = Path.of("examples");
        try (Stream<Path> files = Files.walk(root)) {
            List<String> paths = files.filter(file -> Files.isRegularFile(file) && !file.endsWith("index.txt"))
                    .map(file -> root.relativize(file).toString().replace('\\', '/'))
                    .toList();
            assertThat(library.files()).extracting(Example::path).containsExactlyInAnyOrderElementsOf(paths);
        }
    }

    @Test
    void everyListedExampleSaysWhatItTeaches() {
        assertThat(library.find(ExampleLibrary.FIRST)).isPresent();
        assertThat(library.topics()).flatExtracting(Topic::examples).allSatisfy(example -> {
            assertThat(example.title()).as(example.path()).doesNotEndWith(".scenario");
            assertThat(example.summary()).as(example.path()).hasSizeBetween(15, 200);
        });
    }

    @Test
    void titleAndSummaryComeFromTheText() {
        Example example = new Example("a/b.scenario", """
                // Loses 0.5 of
                // all messages. More follows.
                scenario "The \\"lossy\\" link"
                """);
        assertThat(example.title()).isEqualTo("The \"lossy\" link");
        assertThat(example.summary()).isEqualTo("Loses 0.5 of all messages.");
        assertThat(new Example("a/b.scenario", "").title()).isEqualTo("b.scenario");
        assertThat(new Example("a/b.scenario", "").summary()).isEmpty();
    }

    @Test
    void writingAgainRestoresWhatIsMissingAndKeepsWhatWasChanged(@TempDir Path home) throws IOException {
        Path folder = home.resolve("my examples");
        ExampleLibrary three = new ExampleLibrary(List.of(new Topic(
                "T", List.of(new Example("t/a", "é"), new Example("t/b", "b")), List.of(new Example("t/u/c", "c")))));
        assertThat(three.writeTo(folder).written()).hasSize(3);
        Files.write(folder.resolve("t/b"), "édité".getBytes(StandardCharsets.ISO_8859_1));
        Files.delete(folder.resolve("t/u/c"));

        assertThat(three.writeTo(folder))
                .isEqualTo(new ExampleLibrary.Written(
                        List.of(folder.resolve("t/u/c")),
                        List.of(folder.resolve("t/a")),
                        List.of(folder.resolve("t/b"))));
        assertThat(folder.resolve("t/b")).content(StandardCharsets.ISO_8859_1).isEqualTo("édité");
    }

    @Test
    void aPluginsExamplesAreATopicOfTheirOwn() {
        ExampleLibrary more = library.with("ring", new TreeMap<>(Map.of("ring/a.scenario", "")));
        assertThat(more.topics().getLast().examples()).extracting(Example::path).containsExactly("ring/a.scenario");
        assertThat(library.with("none", new TreeMap<>())).isEqualTo(library);
    }
}
