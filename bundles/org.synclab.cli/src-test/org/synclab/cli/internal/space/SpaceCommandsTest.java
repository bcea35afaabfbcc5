package org.synclab.cli.internal.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.cli.internal.Session;
import org.synclab.cli.internal.Synclab;
import org.synclab.lab.Catalog;
import org.synclab.transport.Endpoint;
import org.synclab.transport.space.ServerSettings;
import picocli.CommandLine;

@Timeout(120)
class SpaceCommandsTest {
    private final List<Invocation> started = new ArrayList<>();

    @TempDir
    Path folder;

    /** A command on a thread of its own. */
    private final class Invocation {
        private final StringWriter out = new StringWriter();
        private final StringWriter err = new StringWriter();
        private final Session session = new Session(
                () -> new Catalog(List.of()), new PrintWriter(out, true), new PrintWriter(err, true), false);
        private final FutureTask<Integer> status;

        Invocation(String... arguments) {
            status = new FutureTask<>(() -> Synclab.execute(arguments, session));
            started.add(this);
            Thread.ofPlatform().start(status);
        }

        String printed(int expectedStatus) throws Exception {
            assertThat(status.get()).as("%s%s", out, err).isEqualTo(expectedStatus);
            return out.toString().strip();
        }

        String refusal() throws Exception {
            printed(2);
            return err.toString();
        }

        String endpoint() throws InterruptedException {
            while (!out.toString().endsWith("\n")) {
                assertThat(status.isDone()).as("%s", err).isFalse();
                Thread.sleep(5);
            }
            return out.toString().replaceFirst("(?s)^listening on (\\S+),.*", "$1");
        }

        String stop(int expectedStatus) throws Exception {
            session.cancel();
            return printed(expectedStatus);
        }
    }

    @AfterEach
    void stop() throws Exception {
        for (Invocation invocation : started) {
            invocation.session.cancel();
            invocation.status.get();
        }
    }

    @Test
    void operatesOnAServedSpace() throws Exception {
        String space = new Invocation("serve", "--port", "0").endpoint() + "/main";
        Invocation waiting = new Invocation("space", space, "in(\"job\", n: int)");
        new Invocation("space", space, "out(\"job\", 6 * 7)").printed(0);
        assertThat(waiting.printed(0)).isEqualTo("(\"job\", 42)");

        new Invocation("space", space, "out(\"a\", (1.5, [true]))").printed(0);
        assertThat(new Invocation("space", space, "readp(_, _)", "--json").printed(0))
                .isEqualTo("{\"tuple\":[\"a\",[1.5,[true]]]}");
        assertThat(new Invocation("space", space, "inp(\"job\", _)").printed(1)).isEmpty();
        assertThat(new Invocation("space", space, "in(0)", "--timeout", "0.01", "--json").printed(1))
                .isEqualTo("{\"tuple\":null}");
        assertThat(new Invocation("space", space, "in(0)").stop(1)).isEmpty();
    }

    @Test
    void aDataFolderAndATokenOutliveTheServer() throws Exception {
        String token =
                Files.writeString(folder.resolve("token"), "open sesame\n").toString();
        String[] serve = {
            "serve",
            "--port=0",
            "--pspaces-port=0",
            "--space=a",
            "--space=b",
            "--token-file",
            token,
            "--data=" + folder.resolve("data")
        };
        Invocation first = new Invocation(serve);
        new Invocation("space", first.endpoint() + "/b", "out(1)", "--token-file", token).printed(0);
        assertThat(first.stop(0)).contains("serving a, b; pSpaces gate on 127.0.0.1:");

        String space = new Invocation(serve).endpoint() + "/b";
        assertThat(new Invocation("space", space, "inp(_)").refusal()).contains("needs a token");
        assertThat(new Invocation("space", space, "inp(_)", "--token-file", token).printed(0))
                .isEqualTo("(1)");
    }

    @Test
    void mistakesAreNamed() throws Exception {
        String server = new Invocation("serve", "--port", "0").endpoint();
        assertThat(new Invocation("space", server, "in(_)").refusal()).contains("HOST:PORT/NAME");
        assertThat(new Invocation("space", server + "/nope", "in(_)").refusal())
                .contains("no space 'nope'; it has main");
        assertThat(new Invocation("space", server + "/main", "in(_").refusal()).startsWith("<operation>:1:");
        assertThat(new Invocation("serve", "--port", server.split(":")[1]).refusal())
                .contains("cannot listen on " + server);
        assertThat(new Invocation("serve", "--port", "70000").refusal()).contains("0 to 65535");
        assertThat(new Invocation("serve", "--port=0", "--space", "").refusal()).contains("name of a space");
        assertThat(new Invocation("serve", "--port=0", "--tls-key", "key.pem").refusal())
                .contains("go together");
    }

    /** Only the settings are made, so no socket is opened whatever the guards decide. */
    @Test
    void otherAddressesNeedATokenAndTheGateNeedsItsFlag() throws IOException {
        String token = "--token-file=" + Files.writeString(folder.resolve("token"), "open sesame");
        assertThatThrownBy(() -> settings("--host=0.0.0.0")).hasMessageContaining("--token-file");
        assertThatThrownBy(() -> settings("--host=0.0.0.0", token, "--pspaces-port=0"))
                .hasMessageContaining("--pspaces-open");
        assertThat(settings("--host=0.0.0.0", token, "--pspaces-port=0", "--pspaces-open")
                        .gate())
                .isPresent();
        assertThatThrownBy(() -> settings("--host=0.0.0.0", token, "--gospace-port=0"))
                .hasMessageContaining("--pspaces-open");
        assertThat(settings("--gospace-port=0").goGate()).isPresent();
        assertThat(settings("--create").mostCreated()).isEqualTo(1000);
        assertThat(settings().mostCreated()).isZero();
        assertThat(settings().endpoint()).isEqualTo(Endpoint.loopback(7400));
    }

    private static ServerSettings settings(String... arguments) throws IOException {
        return CommandLine.populateCommand(new ServeCommand(), arguments).settings();
    }
}
