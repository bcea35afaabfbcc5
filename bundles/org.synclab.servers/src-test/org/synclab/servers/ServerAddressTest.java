package org.synclab.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerAddressTest {
    @ParameterizedTest
    @ValueSource(strings = {"localhost:7000", "[::1]:80", "my_server:65535"})
    void readsBackAsWritten(String text) {
        assertThat(ServerAddress.parse(" " + text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "localhost", ":1", "a:b", "a:65536", "::1:5", "a:99999999999", "http://a:1"})
    void refusesAnythingElse(String text) {
        assertThatThrownBy(() -> ServerAddress.parse(text)).hasMessageMatching(".*(HOST:PORT|0 to 65535).*");
    }
}
