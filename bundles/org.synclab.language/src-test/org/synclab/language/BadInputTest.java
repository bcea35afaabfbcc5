package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(120)
class BadInputTest {
    private static final int DEEP = 20_000;

    @Test
    void deepNestingIsRefused() {
        for (String body : List.of(
                "print " + "(".repeat(DEEP) + "1" + ")".repeat(DEEP),
                "print " + "[".repeat(DEEP),
                "print " + "{".repeat(DEEP),
                "print " + "{1: ".repeat(DEEP),
                "print " + "[x for x in ".repeat(DEEP),
                "print " + "abs(".repeat(DEEP),
                "print " + "not ".repeat(DEEP) + "true",
                "print 1" + " + 1".repeat(DEEP),
                "print x" + "[0]".repeat(DEEP),
                "if true { ".repeat(DEEP),
                "loop forever ".repeat(DEEP))) {
            assertThat(Samples.problems("init { " + body + " }"))
                    .singleElement()
                    .asString()
                    .contains("nest at most");
        }
    }

    @Test
    void nestingJustBelowTheLimitWorks() {
        int depth = Limits.NESTING - 3;
        assertThat(Samples.printed("init { " + "while true { ".repeat(depth) + "print 1" + "}".repeat(depth + 1)))
                .contains("print 1");
        assertThat(Params.of(Samples.parse("param A = " + "abs(".repeat(depth) + "1" + ")".repeat(depth))
                                .orThrow())
                        .values())
                .containsEntry("A", 1L);
    }

    @Test
    void aHugeFileIsRefusedAndAFloodOfErrorsIsCut() {
        assertThatThrownBy(() -> SourceText.read("a", new ByteArrayInputStream(new byte[Limits.FILE_SIZE + 1])))
                .hasMessageContaining("at most " + Limits.FILE_SIZE + " bytes");
        assertThat(Samples.problems(" ".repeat(Limits.FILE_SIZE + 1)))
                .singleElement()
                .asString()
                .contains("too large");
        assertThat(Samples.problems("param %\n".repeat(1000))).hasSize(Limits.DIAGNOSTICS);
    }

    @Test
    void anyMutationGivesAModelOrALocatedError() {
        Random random = new Random(1);
        List<String> junk = List.of(
                "\"", "/*", "\\", "😀", "\uD83D", "\0", "&", "'", "\n", "=", "{", "1e9", "_", ".", "end", ":", "in",
                "none");
        int accepted = 0;
        for (int round = 0; round < 2400; round++) {
            String sample = List.of(Samples.ALGORITHM, Samples.LINDA, Samples.PROTOCOL, Samples.LINDA, Samples.PROTOCOL)
                    .get(round % 5);
            List<String> words = new ArrayList<>(List.of(sample.split("\\b|(?<=\\W)")));
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(words.size());
                switch (random.nextInt(8)) {
                    case 0, 1 -> words.remove(at);
                    case 2 -> words.add(at, junk.get(random.nextInt(junk.size())));
                    case 3 -> words.subList(at + 1, words.size()).replaceAll(word -> "");
                    case 4 -> words.add(at, words.get(random.nextInt(words.size())));
                    default -> words.set(at, words.get(random.nextInt(words.size())));
                }
            }
            accepted += accepts(String.join("", words)) ? 1 : 0;
        }
        assertThat(accepted).isBetween(40, 2360);
    }

    private static boolean accepts(String text) {
        ScenarioFile file = Samples.parse(text);
        for (Diagnostic each : file.diagnostics()) {
            assertThat(each.render()).as(text).containsPattern("^t.scenario:[1-9]\\d*:[1-9]\\d*: (error|warning): \\S");
            assertThat(each.message()).as(text).doesNotContain("<EOF>", "null", "nothing more");
            assertThat(each.span().end()).isLessThanOrEqualTo(text.length());
        }
        if (file.hasErrors()) {
            return false;
        }
        String printed = Syntax.print(file.model());
        assertThat(Samples.printed(printed)).as(text).isEqualTo(printed);
        return true;
    }

    @Test
    void theOtherLimitsMayBeReachedButNotPassed() {
        assertLimit(Limits.VARIABLES, n -> "init { " + joined(n, i -> "x" + i + " := 1", " ") + " }");
        assertLimit(
                Limits.VARIABLES,
                n -> "algorithm \"p\" protocol p { " + joined(n, i -> "var x" + i + " := 1", " ") + " }");
        assertLimit(Limits.PROTOCOLS, n -> "algorithm \"p0\" " + joined(n, i -> "protocol p" + i + " { }", " "));
        assertLimit(Limits.FIELDS, n -> "init { out(" + joined(n, i -> "1", ",") + ") }");
        assertLimit(Limits.PARAMS, n -> joined(n, i -> "param p" + i + " = 1", " "));
    }

    private static void assertLimit(int limit, IntFunction<String> text) {
        assertThat(Samples.problems(text.apply(limit))).isEmpty();
        assertThat(Samples.problems(text.apply(limit + 1)))
                .singleElement()
                .asString()
                .contains("at most " + limit);
    }

    private static String joined(int count, IntFunction<String> piece, String separator) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining(separator));
    }
}
