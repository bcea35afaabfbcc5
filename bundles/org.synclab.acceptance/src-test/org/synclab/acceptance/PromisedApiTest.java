package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.synclab.language.ScenarioResourceFactory;
import org.synclab.protocol.Review;

/** The packages that others write against stay as {@code fixtures/api.txt} lists them. That file only ever gains lines. */
class PromisedApiTest {
    static final List<String> PACKAGES =
            List.of("protocol", "mutex", "rpc", "testkit", "space", "transport", "transport.space");
    /** These are promised although the rest of their package is not. */
    static final List<Class<?>> CLASSES = List.of(ScenarioResourceFactory.class);

    private static final List<Class<?>> IMPLEMENTED_BY_SYNCLAB_ALONE = List.of(Review.class);

    private static final List<String> ACTUAL = new ArrayList<>();
    private static List<String> listed;

    @BeforeAll
    static void readBoth() throws IOException, ClassNotFoundException {
        listed = Files.readAllLines(Path.of("fixtures/api.txt"));
        for (String name : PACKAGES) {
            for (String type : typesIn("org.synclab." + name, "org.synclab." + name.split("\\.")[0])) {
                Signatures.of(Class.forName(type), each -> !IMPLEMENTED_BY_SYNCLAB_ALONE.contains(each))
                        .forEach(ACTUAL::add);
            }
        }
        CLASSES.forEach(type -> Signatures.of(type, each -> true).forEach(ACTUAL::add));
        ACTUAL.sort(null);
    }

    @Test
    void nothingThatWasPromisedHasChanged() {
        assertThat(linesOf(listed, ACTUAL))
                .as("others' code relies on these, so undo the change")
                .isEmpty();
    }

    @Test
    void whatIsNewIsPromisedOnPurpose() {
        assertThat(linesOf(ACTUAL, listed))
                .as("hide these, or add them to fixtures/api.txt and keep them for ever")
                .isEmpty();
    }

    @Test
    void noSignatureNamesATypeThatIsNotPromised() {
        List<String> promised =
                ACTUAL.stream().map(line -> line.split(":")[0]).distinct().toList();
        Pattern qualifiedName =
                Pattern.compile("\\b(?!javax?\\.|org\\.eclipse\\.emf\\.)(?<!\\.)([a-z]\\w*\\.)+[A-Z][\\w$]*");
        assertThat(ACTUAL.stream().flatMap(line -> qualifiedName.matcher(line).results()))
                .extracting(found -> found.group())
                .contains("org.synclab.protocol.Message")
                .isSubsetOf(promised);
    }

    private static String linesOf(List<String> lines, List<String> except) {
        return String.join(
                "\n", lines.stream().filter(line -> !except.contains(line)).toList());
    }

    private static List<String> typesIn(String packageName, String bundle) throws IOException {
        Path folder = Product.ROOT.resolve("bundles/" + bundle + "/src/" + packageName.replace('.', '/'));
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.matches("\\w+\\.java"))
                    .map(name -> packageName + "." + name.replace(".java", ""))
                    .toList();
        }
    }
}
