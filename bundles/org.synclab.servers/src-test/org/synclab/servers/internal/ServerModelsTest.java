package org.synclab.servers.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.synclab.servers.Measurement.Replies;
import org.synclab.servers.Measurement.Usage;
import org.synclab.servers.ServerModel;
import org.synclab.servers.Work;

@Timeout(50)
class ServerModelsTest {
    private static final String LONG_JOB = "sleep 60000\n";
    private static final int POOL = 2;

    private final List<Socket> sockets = new ArrayList<>();

    @AfterEach
    void leavesNothingBehind() throws IOException {
        sockets.forEach(Sockets::closeQuietly);
        assertThat(workerProcesses()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"ITERATIVE,1,1", "MULTIPLEX,3,1", "THREAD,3,3", "THREAD_POOL,2,2", "PROCESS,3,3", "PROCESS_POOL,2,2"})
    void takesAsManyLongJobsAsItsModelAllows(ServerModel model, int atOnce, int workers) throws Exception {
        try (RunningServer server = RunningServer.start(model, Work.SLEEP, POOL)) {
            for (int i = 0; i < 3; i++) {
                send(server, LONG_JOB);
            }
            await(() -> server.usage().atOnce() >= atOnce);
            assertThat(server.usage()).isEqualTo(new Usage(atOnce, workers));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ITERATIVE,1,1,1",
        "MULTIPLEX,3,1,1",
        "THREAD,3,12,12",
        "THREAD_POOL,2,1,2",
        "PROCESS,3,3,3",
        "PROCESS_POOL,2,1,2"
    })
    void answersEveryRequestWithinItsModelsBounds(ServerModel model, int atOnce, int fewest, int most)
            throws Exception {
        try (RunningServer server = RunningServer.start(model, Work.SLEEP, POOL)) {
            Replies replies = new SleepClient(4, 5).measure(server.address(), 3);

            assertThat(replies.problems()).isEmpty();
            assertThat(replies.right()).isEqualTo(12);
            assertThat(server.usage().atOnce()).isBetween(1, atOnce);
            assertThat(server.usage().workers()).isBetween(fewest, most);
        }
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ITERATIVE")
    void aShortComputationOvertakesALongOne(ServerModel model) throws Exception {
        try (RunningServer server = RunningServer.start(model, Work.CPU, POOL)) {
            send(server, LONG_JOB);
            await(() -> server.usage().atOnce() == 1);

            assertThat(send(server, "sleep 5\n").readLine()).isEqualTo("done");
            assertThat(server.usage().atOnce()).isEqualTo(2);
        }
    }

    @Test
    void answersLinesSentTogetherInOrderAndSurvivesBadOnes() throws Exception {
        try (RunningServer server = RunningServer.start(ServerModel.THREAD, Work.SLEEP, POOL)) {
            BufferedReader replies = send(server, "sleep 20\r\nnap 1\nsleep -1\nsleep 60001\nsleep 0\n");
            sockets.getLast().shutdownOutput();

            String error = "error: expected sleep N, with N from 0 to 60000";
            assertThat(replies.lines()).containsExactly("done", error, error, error, "done");
        }
    }

    @Test
    void refusesAnEndlessLine() throws Exception {
        try (RunningServer server = RunningServer.start(ServerModel.ITERATIVE, Work.SLEEP, POOL)) {
            assertThat(send(server, "x".repeat(256)).lines()).containsExactly("error: the line is too long");
            assertThat(send(server, "sleep 0\n").readLine()).isEqualTo("done");
        }
    }

    @Test
    void aConnectionsProcessEndsWithIt() throws Exception {
        try (RunningServer server = RunningServer.start(ServerModel.PROCESS, Work.SLEEP, POOL)) {
            assertThat(send(server, "sleep 0\n").readLine()).isEqualTo("done");
            assertThat(workerProcesses()).hasSize(1);

            sockets.getLast().close();
            await(() -> workerProcesses().isEmpty());
            server.requireHealthy();
        }
    }

    @Test
    void aWorkerEndsInMidJobWhenItsParentsPipeCloses() throws Exception {
        Process worker = new ProcessBuilder(WorkerProcess.command(Work.SLEEP)).start();
        worker.getOutputStream().write("60000\n".getBytes(US_ASCII));
        worker.getOutputStream().close();

        assertThat(worker.waitFor()).isZero();
    }

    @Test
    void aLostWorkerIsReportedAndNoClientWaitsForIt() throws Exception {
        try (RunningServer server = RunningServer.start(ServerModel.PROCESS_POOL, Work.SLEEP, 1)) {
            BufferedReader replies = send(server, LONG_JOB);
            await(() -> server.usage().atOnce() == 1);
            workerProcesses().forEach(ProcessHandle::destroyForcibly);

            assertThat(replies.readLine()).isNull();
            assertThatIOException().isThrownBy(server::requireHealthy).withMessageStartingWith("the server failed");
        }
    }

    private BufferedReader send(RunningServer server, String text) throws IOException {
        Socket socket = new Socket(server.address().host(), server.address().port());
        sockets.add(socket);
        socket.getOutputStream().write(text.getBytes(US_ASCII));
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
    }

    private static List<ProcessHandle> workerProcesses() {
        return ProcessHandle.current().children().toList();
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(5);
        }
    }
}
