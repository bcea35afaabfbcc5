package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;

/** The words in which a file records a network's choices are part of its format, so these steps must always replay. */
class StoredChoicesTest {
    private static final String SCENARIO = """
            algorithm "ricart-agrawala" { load = "sequential" }
            network { fifo = false  loss = 0.1  duplicate = 0.1 }
            at 0 drop "Reply"  at 1 crash 2  at 2 restart 2  at 3 crash 3 after "enter"
            at 4 partition [3, 1], [2]  at 5 cut 1 -> 2  at 6 heal
            """;

    private static final String FILE = """
            {"format":"synclab-trace","version":1,"kind":"mutex","mode":"step","addedLater":{"by":["a release"]}}
            {"step":"start","draws":["start before drop \\"Reply\\""]}
            {"step":"fault","subject":"drop \\"Reply\\""}
            {"step":"prompt","subject":"request","draws":["site 2","crash after effect 2"]}
            {"step":"duplicate","actor":"site 1","peer":"site 2","subject":"Request(stamp=1)"}
            {"step":"lose","actor":"site 1","peer":"site 2","subject":"Request(stamp=1)","rank":1}
            {"step":"deliver","actor":"site 1","peer":"site 2","subject":"Request(stamp=1)","addedLater":1}
            {"step":"fault","subject":"restart 2"}
            {"step":"fault","subject":"crash 3 after \\"enter\\""}
            {"step":"fault","subject":"partition [1, 3], [2]"}
            {"step":"fault","subject":"cut 1 -> 2"}
            {"step":"fault","subject":"heal"}
            {"outcome":"limit"}
            """;

    @Test
    void everyKindOfFaultAndDrawReplays() throws IOException {
        Replay.Result result =
                Gossip.LAB.load(SCENARIO).replay(TraceFile.read(new StringReader(FILE)), false, Watcher.NONE);
        Trace trace = result.run().trace();

        assertThat(result.divergence()).isNull();
        assertThat(trace.events())
                .map(event -> event.kind().word())
                .containsExactly(
                        "wait",
                        "send",
                        "crash",
                        "duplicate",
                        "lose",
                        "receive",
                        "send",
                        "lose",
                        "restart",
                        "cut",
                        "cut",
                        "heal");
    }
}
