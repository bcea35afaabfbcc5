package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.trace.About;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;

/** What users stored with each release must open whole. These files are never regenerated. */
class StoredFilesTest {
    private final Shell shell = new Shell(Path.of("fixtures/1.0.0").toAbsolutePath());

    @Test
    void scenariosStillMeetTheirExpectations() {
        shell.run("test @ --json").exits(0).hasJson("{passed: 4, failed: 0}");
    }

    @ParameterizedTest
    @CsvSource({"calls, FINISHED", "starvation, LIMIT", "baton, FINISHED"})
    void tracesOpenAndReplayEventForEvent(String name, Outcome outcome) throws IOException {
        Trace stored = TraceFile.read(shell.folder().resolve(name + ".trace"));
        Replay.Result replay =
                new Lab(Catalog.fromClassPath()).load(stored.origin()).replay(stored, false, Watcher.NONE);

        assertThat(stored.ending().outcome()).isEqualTo(outcome);
        assertThat(replay.run().trace().events()).isNotEmpty().isEqualTo(stored.events());
        assertThat(replay.run().trace().ending()).isEqualTo(stored.ending());
    }

    @ParameterizedTest
    @ValueSource(strings = {"calls", "baton"})
    void aSeedStillGivesTheSameRun(String name) throws IOException {
        Trace stored = TraceFile.read(shell.folder().resolve(name + ".trace"));
        assertThat(new Lab(Catalog.fromClassPath())
                        .load(stored.origin())
                        .run()
                        .trace()
                        .events())
                .isEqualTo(stored.events());
    }

    @Test
    void notesHaveTheirSubjectsInAFileAsInARun(@TempDir Path folder) throws IOException {
        Trace stored = TraceFile.read(shell.folder().resolve("calls.trace"));
        Trace rerun =
                new Lab(Catalog.fromClassPath()).load(stored.origin()).run().trace();
        TraceFile.write(stored, folder.resolve("again.trace"));
        for (Trace trace : List.of(stored, rerun, TraceFile.read(folder.resolve("again.trace")))) {
            assertThat(trace.events().value(5)).isEqualTo(new About("client 2 call 1", "counter becomes 1"));
        }
    }
}
