package org.synclab.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.protocol.spi.Fuel;

/** The text that a student's code makes is the same in every run, on every machine. */
class TextTest {
    @SuppressWarnings("checkstyle:RegexpSinglelineJava") // the calls without a locale are the student's
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "" + new int[1] + " " + new String[1][1]            | [I@… [[Ljava.lang.String;@…
            new Token(new int[1]).toString()                    | Token[served=[I@…]
            String.format("%s %s", this, List.of(new Object())) | Mine@… [java.lang.Object@…]
            String.valueOf((Runnable) () -> {})                 | Mine$$Lambda@…
            "call" + '@' + 123456 + new Named()                 | call@123456named
            "%.1f ".formatted(0.5) + "i".toUpperCase()          | 0.5 I
            "I".toLowerCase() + new Error().getMessage()        | inull
            """)
    void showsNoAddressAndNoLocale(String expression, String expected) throws Exception {
        Class<?> type = Students.withMembers("record Token(int[] served) {}"
                        + " class Named { public String toString() { return \"named\"; } }"
                        + " public String text = " + expression + ";")
                .load();
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            Fuel.refill();
            assertThat(type.getField("text").get(type.getConstructor().newInstance()))
                    .isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }
}
