package org.synclab.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.transport.links.Guard;

/** Judges the guard's decision alone: nothing here opens a socket, and literal addresses need no look-up. */
class SecurityTest {
    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "127.8.9.10", "::1"})
    void loopbackNeedsNoToken(String host) throws IOException {
        assertThat(Guard.permit(new Endpoint(host, 1), Security.NONE)
                        .getAddress()
                        .isLoopbackAddress())
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.0.0.0", "::", "192.0.2.1", "2001:db8::1"})
    void anyOtherAddressNeedsOne(String host) throws IOException {
        Endpoint endpoint = new Endpoint(host, 1);
        assertThatThrownBy(() -> Guard.permit(endpoint, Security.NONE))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("needs a token");
        assertThat(Guard.permit(endpoint, Security.NONE.with(Token.random())).getPort())
                .isEqualTo(1);
    }

    @Test
    void theGateNeedsConsentBeyondLoopback() throws IOException {
        Endpoint everywhere = new Endpoint("0.0.0.0", 1);
        assertThatThrownBy(() -> Guard.permitGate(everywhere, false))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("no authentication");
        assertThat(Guard.permitGate(everywhere, true).getPort()).isEqualTo(1);
        assertThat(Guard.permitGate(Endpoint.loopback(1), false).getPort()).isEqualTo(1);
    }

    @Test
    void aTokenFileMayBeSavedByAnyEditor(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("token"), "\uFEFFopen sesame \r\n");
        assertThat(Token.read(file)).isEqualTo(new Token("open sesame"));
        assertThat(Token.read(file).toString()).doesNotContain("sesame");

        Files.writeString(file, "open sesame", StandardCharsets.UTF_16);
        assertThatThrownBy(() -> Token.read(file)).hasMessageContaining("UTF-8");
        Files.writeString(file, "\n");
        assertThatThrownBy(() -> Token.read(file)).hasMessageContaining("at least 8 characters");
        assertThatThrownBy(() -> Token.read(folder.resolve("absent"))).hasMessageContaining("cannot read");
    }

    @ParameterizedTest
    @ValueSource(strings = {"localhost:7400", "[::1]:0", "127.0.0.1:65535"})
    void endpointsReadBackAsWritten(String text) {
        assertThat(Endpoint.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "localhost", ":1", "a:b", "a:65536", "::1:5", "a:99999999999"})
    void badEndpointsAreRefused(String text) {
        assertThatThrownBy(() -> Endpoint.parse(text)).hasMessageMatching(".*(HOST:PORT|0 to 65535).*");
    }
}
