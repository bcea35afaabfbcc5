package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code synclab assumptions}. */
class AssumptionsCommandTest {
    private Shell shell;

    @BeforeEach
    void open(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @Test
    void lamportNeedsOrderAndRicartAgrawalaDoesNot() throws IOException {
        shell.write("a.scenario", "param A = \"lamport\"  algorithm A { sites = 2 }");

        assertThat(broken("assumptions @a.scenario").keySet())
                .contains("reordering critical", "loss deadlock", "crash deadlock", "restart critical")
                .noneMatch(cell -> cell.startsWith("none") || cell.equals("crash critical"));
        assertThat(shell.run("assumptions @a.scenario -D A=ricart-agrawala")
                        .exits(0)
                        .out())
                .contains("It withstands reordering")
                .containsPattern("Under +no deadlock +no starvation")
                .contains("Kept under every fault: critical, requested, no error.")
                .containsPattern("a crash +breaks \\(2\\)");
    }

    @Test
    void theScenariosOwnFaultsAreLeftOutAndEverySavedRunReplays() throws IOException {
        shell.write("a.scenario", """
                algorithm "central" { sites = 2 }\r
                network { loss = 0.5;  delay = 3 // slow\r
                  fifo = false  names = ["boss", "clerk"] };\r
                at 3 crash 1;  at 0 request 2\r
                invariant calm: inflight(_) <= 1 // the last line has no end""");

        Map<String, JsonObject> broken = broken("assumptions @a.scenario --traces @runs");

        assertThat(broken.keySet()).noneMatch(cell -> cell.startsWith("none"));
        assertThat(broken.get("duplicate calm").get("reason").getAsString()).startsWith("line 5:");
        for (JsonObject promise : broken.values()) {
            JsonObject replayed = shell.run(
                            "replay --json @" + promise.get("trace").getAsString())
                    .exits(1)
                    .json();
            assertThat(replayed.get("steps")).isEqualTo(promise.get("steps"));
            assertThat(replayed.get("reason").getAsString())
                    .startsWith(promise.get("reason").getAsString());
        }
        assertThat(broken.get("loss deadlock").get("reason").getAsString()).contains("clerk");
    }

    @Test
    void whatIsNotDecidedDoesNotHold() throws IOException {
        shell.write("a.scenario", "algorithm \"ricart-agrawala\" { sites = 3 }");

        assertThat(shell.run("assumptions @a.scenario --max-states 20").exits(3).out())
                .contains("It is undecided under reordering", "the limit on states", "It breaks under a loss")
                .doesNotContain("holds", "Kept");
    }

    @Test
    void aWrongAlgorithmFailsAndALindaProgramIsRefused() throws IOException {
        shell.write("a.scenario", "algorithm \"central\" { sites = 2 } invariant never: inside(critical) == 0");
        shell.write("b.scenario", "init { }");

        assertThat(shell.run("assumptions @a.scenario").exits(1).out()).contains("It breaks even with no fault.");
        assertThat(shell.run("assumptions @b.scenario").exits(2).err()).contains("a Linda program has no network");
        assertThat(shell.run("assumptions @a.scenario --traces @b.scenario")
                        .exits(2)
                        .err())
                .contains("needs a folder");
    }

    /** The broken promises, each by its fault and its name. */
    private Map<String, JsonObject> broken(String command) {
        Map<String, JsonObject> broken = new LinkedHashMap<>();
        for (JsonElement fault : shell.run(command + " --json").exits(0).json().getAsJsonArray("faults")) {
            for (JsonElement each : fault.getAsJsonObject().getAsJsonArray("promises")) {
                JsonObject promise = each.getAsJsonObject();
                if (promise.get("broken").getAsBoolean()) {
                    String name = promise.get("name").getAsString();
                    broken.put(fault.getAsJsonObject().get("fault").getAsString() + " " + name, promise);
                }
            }
        }
        return broken;
    }
}
