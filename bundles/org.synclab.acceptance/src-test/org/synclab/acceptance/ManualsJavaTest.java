package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles each {@code java} block of the manual, as statements, as a class or as members of one. A block may leave out
 * the imports of the promised packages, of everyday Java and of the sample plugin's classes, and nothing else.
 */
class ManualsJavaTest {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;$");
    private static final Pattern PUBLIC_TYPE =
            Pattern.compile("(?m)^public [a-z ]*(?:class|record|enum|interface) (\\w+)");
    private static final List<String> FRAMES = List.of(
            "class Shown { void run() throws Exception {%s} }", "%s", "abstract class Shown extends MutexSite {%s}");
    private static final String IMPORTS = Stream.concat(
                    PromisedApiTest.PACKAGES.stream().map(name -> "org.synclab." + name),
                    Stream.of("java.util", "java.util.concurrent", "java.time", "java.nio.file", "plugin.election"))
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    @TempDir
    static Path folder;

    static List<String> blocks() throws IOException {
        List<String> blocks = new ArrayList<>();
        for (String page : Manual.pages().toList()) {
            blocks.addAll(Manual.blocks(page, "java"));
        }
        // A view needs the window's bundles. ThirdPartyViewTest holds that block to a class which it runs.
        blocks.removeIf(block -> block.contains("extends ViewPart"));
        return blocks;
    }

    @ParameterizedTest(name = "block {index}")
    @MethodSource("blocks")
    void compiles(String block) throws IOException {
        assertThat(errors(block)).as(block).isEmpty();
    }

    @Test
    void aMistakeIsNoticed() throws IOException {
        assertThat(errors("new LocalSpace().put(Tuple.of(1));")).contains("put");
        assertThat(errors("public class Lazy extends MutexSite {}")).contains("onRelease");
    }

    /** Nothing if the block compiles in some frame, and else what is wrong in each. */
    private static String errors(String block) throws IOException {
        String imports =
                IMPORT.matcher(block).results().map(line -> line.group()).collect(Collectors.joining());
        String code = IMPORT.matcher(block).replaceAll("");
        String name = PUBLIC_TYPE
                .matcher(code)
                .results()
                .map(type -> type.group(1))
                .findFirst()
                .orElse("Shown");
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        for (String frame : FRAMES) {
            Path file = Files.writeString(folder.resolve(name + ".java"), IMPORTS + imports + frame.formatted(code));
            String[] args = {
                "-proc:none",
                "-implicit:none",
                "-d",
                folder.resolve("classes").toString(),
                "-sourcepath",
                Product.ROOT
                        .resolve("bundles/org.synclab.acceptance/fixtures/chang-roberts/src")
                        .toString(),
                file.toString()
            };
            if (ToolProvider.getSystemJavaCompiler().run(null, errors, errors, args) == 0) {
                return "";
            }
        }
        return errors.toString();
    }
}
