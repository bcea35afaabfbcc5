package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.lab.RunRequest;
import org.synclab.live.BrokenRunException;
import org.synclab.mutex.MutexSite;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.trace.Ending;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

@Timeout(120)
class LiveSitesTest {
    /** Lets everybody in at once, and tells nobody. */
    @Algorithm(id = "rude")
    static class Rude extends MutexSite {
        @Override
        protected void onRequest() {
            enter();
        }

        @Override
        protected void onMessage(int from, Message message) {
            throw new AssertionError();
        }

        @Override
        protected void onRelease() {
            note("done");
        }
    }

    /** Asks with a message of 5 MiB. */
    @Algorithm(id = "wordy")
    static final class Wordy extends Rude {
        record Plea(String text) implements Message {}

        @Override
        protected void onRequest() {
            broadcast(new Plea("x".repeat(5 << 20)));
        }
    }

    private static Trace live(Experiment experiment, RunRequest.Mode mode) throws IOException {
        return experiment
                .run(experiment.runRequest().withMode(mode).withSteps(400), Watcher.NONE)
                .trace();
    }

    static void assertReplays(Experiment experiment, Trace trace) {
        Replay.Result replay = experiment.replay(trace, false, Watcher.NONE);
        assertThat(replay.divergence()).isNull();
        assertThat(replay.run().trace().events()).isEqualTo(trace.events());
        assertThat(replay.run().trace().ending().outcome())
                .isEqualTo(trace.ending().outcome());
        assertThat(replay.run().trace().ending().figures())
                .isEqualTo(trace.ending().figures());
    }

    @TestFactory
    Stream<DynamicTest> everyExampleRunsLiveAndReplays() {
        Path examples = Path.of(System.getProperty("synclab.root"), "bundles/org.synclab.examples/examples");
        return Stream.of("mutex", "rpc")
                .flatMap(topic ->
                        Stream.of(examples.resolve(topic).toFile().listFiles()).sorted())
                .filter(example -> example.getName().endsWith(".scenario"))
                .map(example -> DynamicTest.dynamicTest(example.getName(), () -> {
                    Experiment experiment = Gossip.LAB.load(example.toPath(), Map.of());
                    CompletableFuture<Trace> threads = new CompletableFuture<>();
                    Thread.ofVirtual().start(() -> {
                        try {
                            threads.complete(live(experiment, RunRequest.Mode.THREADS));
                        } catch (IOException | RuntimeException failure) {
                            threads.completeExceptionally(failure);
                        }
                    });
                    assertReplays(experiment, live(experiment, RunRequest.Mode.SOCKETS));
                    assertReplays(experiment, threads.join());
                }));
    }

    @ParameterizedTest
    @EnumSource(names = {"THREADS", "SOCKETS"})
    void theEndAndDeadlockAreKnown(RunRequest.Mode mode) throws IOException {
        Ending finished = live(
                        Gossip.LAB.load(
                                "algorithm \"ricart-agrawala\" { sites = 4  requests = 3 } network { fifo = false }"),
                        mode)
                .ending();
        assertThat(finished.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(finished.figures()).containsEntry("messages", 72L).containsEntry("entries", 12L);
        assertThat(live(Gossip.LAB.load("algorithm \"count\" {}"), mode)
                        .ending()
                        .outcome())
                .isEqualTo(Outcome.DEADLOCK);
        assertThat(live(Gossip.LAB.load("algorithm \"shout\" {} network { loss = 1.0 }"), mode)
                        .ending()
                        .outcome())
                .isEqualTo(Outcome.DEADLOCK);
    }

    @ParameterizedTest
    @EnumSource(names = {"THREADS", "SOCKETS"})
    void theTimelineAndDuplicationApply(RunRequest.Mode mode) throws IOException {
        Trace trace = live(Gossip.LAB.load("algorithm \"insist\" {} at 0 drop \"News\""), mode);
        assertThat(trace.events())
                .filteredOn(event -> event.kind() == EventKind.LOSE)
                .hasSize(1);
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.FINISHED);
        trace = live(Gossip.LAB.load("algorithm \"insist\" {} at 0 crash 2 after \"hear\""), mode);
        assertThat(trace.events()).map(Event::kind).contains(EventKind.CRASH).doesNotContain(EventKind.STORE);
        assertThat(live(Gossip.LAB.load("algorithm \"shout\" {} network { duplicate = 1.0 }"), mode)
                        .ending()
                        .violated())
                .containsExactly("once");
    }

    /** The sections are far apart by the clock, and any two of the three would be allowed. */
    @Test
    void exclusionIsJudgedOnCausalOrder() throws IOException {
        Experiment rude = new Lab(Catalog.fromClassPath().with(Rude.class))
                .load(
                        "algorithm \"rude\" { k = 2  hold = 1 } at 0 request 1  at 60 request 1  at 120 request 2  at 180 request 3");
        assertThat(rude.run().trace().ending().outcome()).isEqualTo(Outcome.FINISHED);

        Trace trace = live(rude, RunRequest.Mode.THREADS);

        assertThat(trace.ending().violated()).containsExactly("critical");
        assertReplays(rude, trace);
    }

    @Test
    void aRequestThatWaitsForAQuietNetworkFollowsAllBeforeIt() throws IOException {
        Experiment rude = new Lab(Catalog.fromClassPath().with(Rude.class))
                .load("algorithm \"rude\" { sites = 5  requests = 4  hold = 1  load = \"sequential\" }");
        Ending ending = live(rude, RunRequest.Mode.THREADS).ending();
        assertThat(ending.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(ending.figures()).containsEntry("entries", 20L);
    }

    @Test
    void aHandlerThatIsNotDeterministicBreaksTheRunInsteadOfHangingIt() {
        assertThatThrownBy(
                        () -> live(Gossip.LAB.load("algorithm \"sin\" { sin = \"chance\" }"), RunRequest.Mode.THREADS))
                .isInstanceOf(BrokenRunException.class)
                .hasMessageContaining("Sinner is not deterministic");
    }

    @Test
    void aMessageTooLongForASocketIsNamed() {
        Experiment wordy = new Lab(Catalog.fromClassPath().with(Wordy.class))
                .load("algorithm \"wordy\" { sites = 2 } at 0 request 1");
        assertThatThrownBy(() -> live(wordy, RunRequest.Mode.SOCKETS))
                .isInstanceOf(BrokenRunException.class)
                .hasMessage("a message from site 1 is too long for a socket, where it may take 4 MiB");
    }

    /** Prints why a run without end, in the given mode, has ended. */
    public static void main(String[] arguments) throws IOException {
        Experiment endless = Gossip.LAB.load(
                "algorithm \"lamport\" { sites = 30  requests = \"forever\"  hold = 0 } network { delay = 0 }");
        RunRequest request = endless.runRequest()
                .withMode(RunRequest.Mode.valueOf(arguments[0]))
                .withSteps(1_000_000_000);
        try {
            System.out.println(
                    endless.run(request, Watcher.NONE).trace().ending().reason());
        } catch (BrokenRunException broken) {
            System.out.println(broken.getMessage());
        }
    }

    /** All that {@link #main} prints in a process of its own. The prefix is a command that runs its arguments. */
    private static String endlessRun(RunRequest.Mode mode, String heap, String... prefix) throws IOException {
        List<String> command = new ArrayList<>(List.of(prefix));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(
                heap, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", LiveSitesTest.class.getName(), mode.name()));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process run = builder.start();
        try {
            return new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        } finally {
            run.destroyForcibly();
        }
    }

    @Test
    void aRunStopsBeforeItsMemoryRunsOut() throws IOException {
        assertThat(endlessRun(RunRequest.Mode.THREADS, "-Xmx18m")).containsPattern("memory ran low after \\d+ steps");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "it has no limit on open files")
    void aRunStopsBeforeItsOpenFilesRunOut() throws IOException {
        assertThat(endlessRun(RunRequest.Mode.SOCKETS, "-Xmx64m", "sh", "-c", "ulimit -n 1000; exec \"$@\"", "sh"))
                .contains("allows only 300 connections")
                .doesNotContain("Exception");
    }

    @Test
    void theTraceGrowsUntilTheRunIsCancelled() throws IOException {
        Experiment endless = Gossip.LAB.load("algorithm \"suzuki-kasami\" { requests = \"forever\" }");
        List<Trace> seen = new ArrayList<>();
        Watcher watcher = new Watcher() {
            @Override
            public void grown(Trace soFar) {
                seen.add(soFar);
            }

            @Override
            public boolean isCancelled() {
                return !seen.isEmpty()
                        && seen.getLast().events().size()
                                > seen.getFirst().events().size();
            }
        };
        Trace trace = endless.run(endless.runRequest().withMode(RunRequest.Mode.SOCKETS), watcher)
                .trace();
        assertThat(trace.ending().reason()).startsWith("it was stopped");
        assertThat(trace.events()).startsWith(seen.getLast().events().toArray(Event[]::new));
    }
}
