package org.synclab.acceptance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.acceptance.Manual;
import org.synclab.examples.ExampleLibrary;

/** Runs what the manual shows, and follows its links. */
class ManualTest {
    private static final Path ROOT = Path.of(System.getProperty("synclab.root"));
    private static final String PAGES = "org.synclab.acceptance.Manual#pages";
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ (synclab .*?)(?:\\s+# exit (\\d).*)?$");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    @ParameterizedTest
    @MethodSource(PAGES)
    void itsScenariosAndCommandsWork(String page, @TempDir Path folder) throws IOException, InterruptedException {
        Shell shell = new Shell(folder);
        ExampleLibrary.builtIn().writeTo(folder.resolve("examples"));
        List<String> scenarios = Manual.blocks(page, "scenario");
        for (int i = 0; i < scenarios.size(); i++) {
            shell.write("shown/" + i + ".scenario", scenarios.get(i));
        }
        if (!scenarios.isEmpty()) {
            shell.run("test @shown").exits(0);
        }
        for (Matcher command = COMMAND.matcher(String.join("\n", Manual.blocks(page, "console"))); command.find(); ) {
            ProcessBuilder builder = new ProcessBuilder(
                            "sh", "-c", "synclab() { \"$LAUNCHER\" \"$@\"; }; " + command.group(1))
                    .directory(folder.toFile())
                    .redirectErrorStream(true);
            builder.environment().put("LAUNCHER", System.getProperty("synclab.launcher"));
            if (command.group(1).contains("plugin")) {
                builder.environment().put("SYNCLAB_HOME", folder.resolve("home").toString());
            }
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.waitFor())
                    .as(command.group() + "\n" + output)
                    .isEqualTo(command.group(2) == null ? 0 : Integer.parseInt(command.group(2)));
        }
    }

    @ParameterizedTest
    @MethodSource(PAGES)
    void itsLinksLeadSomewhere(String page) throws IOException {
        String prose = Files.readString(ROOT.resolve(page)).replaceAll("(?s)```.*?```|`[^`]*`", "");
        for (Matcher link = LINK.matcher(prose); link.find(); ) {
            Path target = link.group(1).isEmpty()
                    ? ROOT.resolve(page)
                    : ROOT.resolve(page).resolveSibling(link.group(1));
            assertThat(target).exists();
            if (link.group(2) != null) {
                assertThat(Files.readAllLines(target))
                        .filteredOn(line -> line.startsWith("#"))
                        .map(heading -> heading.toLowerCase(Locale.ROOT)
                                .replaceAll("[^\\p{L}\\d -]", "")
                                .strip()
                                .replace(' ', '-'))
                        .contains(link.group(2));
            }
        }
        assertThat(page.equals("README.md")
                        || Files.readString(ROOT.resolve("README.md")).contains("(" + page + ")"))
                .as("is in the README")
                .isTrue();
    }
}
