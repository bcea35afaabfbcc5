package org.synclab.workbench.internal.start;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.WordUtils;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.value.Values;
import org.synclab.protocol.Option;

/** The text of the files that the wizards make. */
final class NewTexts {
    private static final int COMMENT_WIDTH = 48;

    private NewTexts() {}

    static String lindaScenario(String title) {
        return """
                scenario %s
                param N = 2

                init {
                  out("lock")
                  for i := 1 to N { spawn worker(i) }
                }

                process worker(i) {
                  in("lock")
                  critical { print "worker", i, "is inside" }
                  out("lock")
                }

                expect check: not violation and not deadlock
                """.formatted(Values.literal(title));
    }

    /** A scenario that explains each option. One whose default follows from others is left to do so. */
    static String algorithmScenario(String title, String id, AlgorithmInfo algorithm) {
        StringBuilder options = new StringBuilder();
        for (Option option : algorithm.options()) {
            boolean follows =
                    option.byDefault().replaceAll("\".*\"|true|false", "").matches(".*\\p{L}.*");
            options.append("  // ")
                    .append(WordUtils.wrap(option.description(), COMMENT_WIDTH, "\n  // ", false))
                    .append(follows ? "\n  // " : "\n  ")
                    .append(option.name() + " = " + option.byDefault() + "\n");
        }
        return """
                scenario %s

                algorithm %s {
                %s}

                network { delay = 1..10 }

                expect run seeds 1..10: not violation and not deadlock
                """.formatted(Values.literal(title), Values.literal(id), options);
    }

    /** An algorithm's source as a file of the user's own, under another name. */
    static String copy(AlgorithmInfo algorithm, String source, String name) {
        String replacement = Matcher.quoteReplacement(name);
        return source.replaceFirst("(?m)^package .*;\\s*", "")
                .replaceAll("\\b(?<!\")" + algorithm.name() + "\\b(?!\")", replacement)
                .replaceFirst("\\bid = " + Pattern.quote('"' + algorithm.id() + '"'), "id = \"" + replacement + '"')
                .replaceFirst(
                        "\\btitle = " + Pattern.quote('"' + algorithm.title() + '"'), "title = \"" + replacement + '"');
    }
}
