package org.synclab.charts.diagram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.charts.Samples;
import org.synclab.trace.EventKind;

class MessageLabelsTest {
    private static List<String> labels(String... messages) {
        Samples run = Samples.sites("Labels", 2);
        Stream.of(messages).forEach(text -> run.local(EventKind.SEND, 1, text.split("\\(")[0], text));
        MessageLabels labels = new MessageLabels(run.open().events());
        return IntStream.range(0, messages.length).mapToObj(labels::full).toList();
    }

    private static String request(int client, int number) {
        return "Request(call=Call(client=" + client + ", number=" + number + ", argument=" + number + "), firstTo=1)";
    }

    @Test
    void whatFollowsFromTheFirstFieldMakesRoom() {
        assertThat(labels(request(1, 1), request(1, 2))).containsExactly("Request(call 1)", "Request(call 2)");
    }

    @Test
    void whatTellsTwoMessagesApartStaysInAll() {
        assertThat(labels(request(1, 1), request(2, 1)))
                .containsExactly("Request(call 1, client 1)", "Request(call 1, client 2)");
    }

    @Test
    void aShortMessageKeepsAllItsFields() {
        assertThat(labels("Ask(s=\"a, b=c\", n=2)", "Reply", "Has(m={1: 2, 3: 4})", "Echo(1, [2, 3])"))
                .containsExactly("Ask(s \"a, b=c\", n 2)", "Reply", "Has(m {1: 2, 3: 4})", "Echo(1, [2, 3])");
    }

    @ParameterizedTest
    @ValueSource(strings = {"M(", "M(c=\")", "M(c=), d=()", "M(a=B(c=", "M(,,)"})
    void textThatDoesNotParseStillHasItsType(String text) {
        assertThat(labels(text).getFirst()).startsWith("M");
    }
}
