package org.synclab.acceptance;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The README and the pages under {@code docs}. */
public final class Manual {
    private Manual() {}

    /** Their paths from the repository's root. */
    public static Stream<String> pages() {
        return Stream.concat(
                Stream.of("README.md"),
                Stream.of(Product.ROOT.resolve("docs").toFile().list())
                        .filter(name -> name.endsWith(".md"))
                        .sorted()
                        .map(name -> "docs/" + name));
    }

    /** A page's fenced blocks in one language. */
    public static List<String> blocks(String page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "$(.*?)^```")
                .matcher(Files.readString(Product.ROOT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }
}
