package org.synclab.acceptance.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.links.GroupKey;

/** The workers run in this process, so that the JDK's recorder sees their TLS handshakes. */
@Timeout(120)
class EncryptedWorkersTest {
    @Test
    void aRunWithTlsHasItBetweenItsSitesToo(@TempDir Path folder) throws Exception {
        Lab lab = new Lab(Catalog.fromClassPath());
        Security security =
                Security.NONE.with(Token.random()).with(GroupKey.random().tls());
        Path events = folder.resolve("events.jfr");
        try (Recording recording = new Recording();
                ExecutorService workers = Executors.newCachedThreadPool()) {
            recording.enable("jdk.TLSHandshake");
            recording.start();
            RunRequest.Listen listen = new RunRequest.Listen(Endpoint.loopback(0), security, open -> {
                for (int i = 0; i < 3; i++) {
                    workers.submit(() -> {
                        lab.work(open, security, Duration.ZERO);
                        return null;
                    });
                }
            });
            Experiment experiment = lab.load("algorithm \"ricart-agrawala\" { sites = 3 }");
            RunRequest request =
                    experiment.runRequest().withMode(RunRequest.Mode.SOCKETS).withWorkers(3, listen);
            assertThat(experiment
                            .run(request, Watcher.NONE)
                            .trace()
                            .ending()
                            .figures()
                            .get("entries"))
                    .isEqualTo(3);
            recording.dump(events);
        }
        assertThat(RecordingFile.readAllEvents(events).stream()
                        .map(handshake -> handshake.getInt("peerPort"))
                        .filter(port -> port > 0)
                        .distinct())
                .as("the ports of the run and of each worker")
                .hasSizeGreaterThanOrEqualTo(4);
    }
}
