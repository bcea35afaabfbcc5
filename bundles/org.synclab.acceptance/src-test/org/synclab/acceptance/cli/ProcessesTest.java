package org.synclab.acceptance.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.lab.SelfCommand;
import org.synclab.live.BrokenRunException;
import org.synclab.trace.Trace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;

/** What needs real processes: workers, signals, and a heap that runs out. */
@Timeout(180)
class ProcessesTest {
    private static final String ENDLESS = "algorithm \"k-mutex\" { sites = 4  requests = \"forever\" }";
    private static final String LINDA = """
            init { out("sum", 0)  for i := 1 to 6 { spawn add(i) } }
            process add(i) { in("sum", s)  out("sum", s + i) }
            """;

    @TempDir
    Path folder;

    private final List<Process> started = new ArrayList<>();

    @AfterEach
    void endProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    private Process start(String name, List<String> javaOptions, String line) throws IOException {
        started.add(new Shell(folder).start(name, javaOptions, line));
        return started.getLast();
    }

    private Shell.Result await(String name, Process process) throws IOException, InterruptedException {
        return new Shell(folder).await(name, process);
    }

    private String awaitText(String file, String pattern) throws IOException, InterruptedException {
        while (true) {
            Matcher found = Pattern.compile(pattern).matcher(Files.readString(folder.resolve(file)));
            if (found.find()) {
                return found.group(1);
            }
            Thread.sleep(50);
        }
    }

    @Test
    void aHandlerThatIsStuckInTheJdkDoesNotOutlastTheTimeout() throws Exception {
        Shell shell = new Shell(folder);
        shell.write("Stuck.java", """
    import java.util.*;
    public class Stuck extends org.synclab.mutex.MutexSite {
        protected void onRequest() {
            var many = Collections.nCopies(Integer.MAX_VALUE, Collections.nCopies(Integer.MAX_VALUE, 1));
            if (many.stream().flatMap(List::stream).noneMatch(Objects::isNull)) { enter(); }
        }
        protected void onMessage(int from, org.synclab.protocol.Message m) { }
        protected void onRelease() { }
    }
    """);
        shell.write("a.scenario", "algorithm \"Stuck.java\" { sites = 1 } expect run: true");
        assertThat(await("check", start("check", List.of(), "check @a.scenario --timeout 2"))
                        .exits(3)
                        .out())
                .doesNotContain("No schedule");
    }

    @Test
    void aStudentsFileRunsOnWorkersAndItsTraceReplays() throws Exception {
        Shell shell = new Shell(folder);
        shell.write("Ring.java", """
                import org.synclab.mutex.*;
                import org.synclab.protocol.*;
                record Token(java.util.List<Integer> visited) implements Message {}
                public class Ring extends MutexSite {
                    Token held = id() == 1 ? new Token(java.util.List.of()) : null;
                    protected void onRequest() { if (held != null) { enter(); } }
                    protected void onMessage(int from, Message m) { held = (Token) m; if (isWaiting()) { enter(); } }
                    protected void onRelease() { if (id() < sites()) { send(id() + 1, new Token(java.util.List.of(id()))); } held = null; }
                }
                """);
        shell.write("a.scenario", "algorithm \"Ring.java\" {}");
        shell.run("run @a.scenario --workers 2 --trace @a.trace --json")
                .exits(0)
                .hasJson("{outcome: 'finished', mode: 'sockets', messagesByType: {Token: 2}}");
        assertThat(shell.run("replay @a.trace").exits(0).err()).isEmpty();
        assertThat(ProcessHandle.current().children().flatMap(child -> child.info().commandLine().stream()))
                .noneMatch(line -> line.contains(" worker "));
    }

    @Test
    void workersJoinByThemselvesOnlyWithTheToken() throws Exception {
        Shell shell = new Shell(folder);
        shell.write("a.scenario", LINDA);
        shell.write("token", "the right secret token");
        shell.write("other", "a wrong secret token");
        Process run =
                start("run", List.of(), "run @a.scenario --listen 127.0.0.1:0 --workers 2 --token-file @token --json");
        String address = awaitText("run.err", "listening on (\\S+) for");

        assertThat(shell.run("worker " + address + " --token-file @other")
                        .exits(2)
                        .err())
                .contains("token");
        Process first = start("first", List.of(), "worker " + address + " --token-file @token");
        shell.run("worker " + address + " --token-file @token").exits(0);
        await("first", first).exits(0);
        await("run", run).exits(0).hasJson("{outcome: 'finished', space: [['sum', 21]]}");
    }

    @Test
    void aKilledWorkerEndsTheRunWithTheTraceSoFar() throws Exception {
        Experiment experiment = new Lab(Catalog.fromClassPath()).load(ENDLESS);
        List<Process> workers = new ArrayList<>();
        RunRequest.Listen listen = new RunRequest.Listen(Endpoint.loopback(0), Security.NONE, open -> {
            try {
                workers.add(start("1", List.of(), "worker " + open));
                workers.add(start("2", List.of(), "worker " + open));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        Watcher killer = new Watcher() {
            @Override
            public void grown(Trace soFar) {
                if (soFar.ending().figures().get("entries") > 2) {
                    workers.getFirst().destroyForcibly();
                }
            }
        };
        assertThatThrownBy(() -> experiment.run(
                        experiment
                                .runRequest()
                                .withMode(RunRequest.Mode.SOCKETS)
                                .withWorkers(2, listen),
                        killer))
                .hasMessageMatching("worker \\d is gone.*")
                .isInstanceOfSatisfying(BrokenRunException.class, broken -> {
                    assertThat(broken.trace().ending().figures().get("entries")).isGreaterThan(2);
                    assertThat(experiment
                                    .replay(broken.trace(), false, Watcher.NONE)
                                    .divergence())
                            .isNull();
                });
        assertThat(workers.getLast().waitFor()).isZero();
    }

    @Test
    void noWorkerOutlivesAKilledRun() throws Exception {
        new Shell(folder).write("a.scenario", ENDLESS);
        Process run = start("run", List.of(), "run @a.scenario --workers 2");
        List<ProcessHandle> workers = List.of();
        while (workers.size() < 2) {
            Thread.sleep(50);
            workers = run.children()
                    .filter(child -> child.info().commandLine().orElse("").contains(" worker "))
                    .toList();
        }
        run.destroyForcibly();
        assertThat(workers).allSatisfy(worker -> assertThat(worker.onExit()).succeedsWithin(Duration.ofMinutes(1)));
    }

    @Test
    void aCheckThatRunsOutOfMemorySaysHowFarItGot() throws Exception {
        new Shell(folder).write("a.scenario", ENDLESS);
        Shell.Result result = await("check", start("check", List.of("-Xmx64m"), "check @a.scenario --json"))
                .exits(3);
        result.hasJson("{complete: false, violation: null, deadlock: null, starvation: null}");
        assertThat(result.json().get("reason").getAsString()).contains("memory ran low");
    }

    @Test
    void aRunWhoseTuplesFillTheMemorySaysHowFarItGot() throws Exception {
        new Shell(folder).write("a.scenario", "init { spawn p() } process p() { for i := 1 to 1000000 { out(i) } }");
        Shell.Result result = await("run", start("run", List.of("-Xmx96m"), "run @a.scenario --json"))
                .exits(0);
        assertThat(result.json().get("reason").getAsString()).contains("memory ran low");
        assertThat(result.json().getAsJsonArray("space").size())
                .isEqualTo(result.json()
                        .getAsJsonObject("figures")
                        .get("operations")
                        .getAsInt());
    }

    @Test
    void outputThatAFullDiskLosesIsAnError() throws Exception {
        Process process = SelfCommand.of(List.of("algorithms", "--json"), List.of())
                .redirectOutput(new File("/dev/full"))
                .start();
        assertThat(new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("cannot write to standard output");
        assertThat(process.waitFor()).isEqualTo(2);
    }

    @Test
    void aReaderThatClosesThePipeEarlyIsNoError() throws Exception {
        Process process = SelfCommand.of(List.of("algorithms"), List.of()).start();
        process.getInputStream().close();
        assertThat(process.getErrorStream()).isEmpty();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void aSignalStopsACheckWhichThenReports() throws Exception {
        new Shell(folder).write("a.scenario", ENDLESS);
        Process check = start("check", List.of("-Dsynclab.terminal=true"), "check @a.scenario --json");
        awaitText("check.err", "(states)");
        check.toHandle().destroy();
        Shell.Result result = await("check", check).exits(3);
        result.hasJson("{complete: false, deadlock: null}");
        assertThat(result.json().get("reason").getAsString()).contains("it was stopped");
    }
}
