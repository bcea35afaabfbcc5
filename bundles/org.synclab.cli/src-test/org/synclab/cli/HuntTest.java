package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.trace.Choice;
import org.synclab.trace.TraceFile;

/** The hunt, beside a search and alone. */
class HuntTest {
    private static final String PLANE = """
            param N = 7
            param A = "maekawa-textbook"
            algorithm A { sites = N  quorums = "plane" }
            check { maxStates = 2000 }
            expect check: not deadlock
            """;

    private Path folder;
    private Shell shell;

    @BeforeEach
    void open(@TempDir Path temporary) throws IOException {
        folder = temporary;
        shell = new Shell(folder);
        shell.write("plane.scenario", PLANE);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 13})
    void aCheckFindsTheDeadlockThatIsBeyondItsSearch(int sites) {
        assertThat(shell.run("check @plane.scenario --trace @d.trace -D N=" + sites)
                        .exits(1)
                        .out())
                .contains("Found a deadlock.", "A hunt beside it", "may not be shortest");
        assertThat(shell.run("replay @d.trace").exits(1).out()).contains("Deadlock");
    }

    @Test
    void soDoesATestButNoPlainCheck() {
        assertThat(shell.run("test @plane.scenario").exits(1).out()).contains("deadlock: nothing can move");
        assertThat(shell.run("check @plane.scenario --plain").exits(3).out()).doesNotContain("hunt");
    }

    @Test
    void aloneItNeverPasses() throws IOException {
        shell.write("right.scenario", "algorithm \"ricart-agrawala\" { sites = 2 }");

        assertThat(shell.run("check @right.scenario --hunt --steps 10000")
                        .exits(3)
                        .out())
                .contains("Undecided", "only some of the schedules", "Hunted for");
    }

    @Test
    void theShardsTogetherTakeJustTheStepsOfTheWhole() {
        String hunt = "check @plane.scenario -D A=maekawa --hunt --steps 50000 --json";
        List<Long> parts = IntStream.rangeClosed(1, 3)
                .mapToObj(part -> stepsOf(hunt + " --shard " + part + "/3"))
                .toList();

        assertThat(parts).doesNotHaveDuplicates().doesNotContain(0L);
        assertThat(parts.stream().mapToLong(Long::longValue).sum()).isEqualTo(stepsOf(hunt));
    }

    @Test
    void optionsThatWouldDoNothingAreRefused() {
        assertThat(shell.run("check @plane.scenario --shard 1/2").exits(2).err())
                .contains("--shard needs --hunt");
        assertThat(shell.run("check @plane.scenario --hunt --plain").exits(2).err())
                .contains("--plain is about the search");
        shell.run("check @plane.scenario --hunt --steps 0").exits(2);
    }

    /** Only a and b matter, and each can take its steps in one go. */
    @Test
    void aShrunkRunHasNoBystanderAndKeepsEachActorsStepsTogether() throws IOException {
        shell.write("noisy.scenario", """
                init { spawn a() spawn b() for i := 1 to 6 { spawn noise(i) } }
                process a() { for i := 1 to 12 { out("a", i) } critical { in("never") } }
                process b() { for i := 1 to 12 { out("b", i) } critical { in("never") } }
                process noise(i) { loop forever out("n", i) in("n", i=) end loop }
                """);

        shell.run("check @noisy.scenario --hunt --trace @v.trace").exits(1);

        List<String> actors = TraceFile.read(folder.resolve("v.trace")).steps().stream()
                .skip(1)
                .map(Choice::actor)
                .toList();
        assertThat(actors).hasSize(26).containsOnly("a", "b");
        assertThat(actors.subList(0, 13)).containsOnly(actors.getFirst());
    }

    private long stepsOf(String command) {
        return shell.run(command)
                .exits(3)
                .json()
                .getAsJsonObject()
                .get("hunted")
                .getAsLong();
    }
}
