package org.synclab.ui.editor.internal.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenarioDialectTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " ~ ", quoteCharacter = '§', textBlock = """
            protocol mine solves "mutex" { ~ protocol solves
            durable var on := none as "queue" ~ durable var none as
            on Request(t) from j { send Reply to j } ~ on from send to
            when (a, b) < c { } waiting while from ~ when waiting while
            role client { about { ~ role about
            send := on + when; var(option); none := from ~ §§
            """)
    void theWordsOfProtocolsAreColouredOnlyInTheirPlace(String line, String coloured) {
        assertThat(String.join(
                        " ",
                        Pattern.compile("\\w+")
                                .matcher(line)
                                .results()
                                .filter(word -> new ScenarioDialect()
                                        .ink(line.substring(0, word.start()), word.group(), line.substring(word.end()))
                                        .isPresent())
                                .map(word -> word.group())
                                .toList()))
                .isEqualTo(coloured);
    }
}
