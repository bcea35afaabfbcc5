package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.trace.EventKind;
import org.synclab.trace.Fielded;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;

/** A run hands its facts to the reports as data, and a saved run has the same. */
class FactsAsDataTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    @TempDir
    Path folder;

    private Trace reopened(Trace trace) throws IOException {
        TraceFile.write(trace, folder.resolve("a.trace"));
        return TraceFile.read(folder.resolve("a.trace"));
    }

    private static List<List<Fielded.Field>> shapes(Trace trace) {
        return IntStream.range(0, trace.events().size())
                .filter(event -> List.of(EventKind.IN, EventKind.WAIT)
                        .contains(trace.events().kind(event)))
                .mapToObj(trace.events()::value)
                .map(value -> (value instanceof Fielded.Operation wait ? wait.template() : (Fielded) value).shape())
                .toList();
    }

    @Test
    void tuplesAndTemplatesHaveTheirFields() throws IOException {
        Trace run = LAB.load("""
                init { out("a, \\"b)", -1, 1.0e20, true, (1, ["x"]), []) spawn p() }
                process p() { in(_, _, _, _, _, _) in("x: int", _: float, _, false) }
                """).run().trace();
        assertThat(shapes(run).getFirst())
                .map(Fielded.Field::type)
                .containsExactly("string", "int", "float", "bool", "tuple", "list");
        assertThat(shapes(reopened(run))).hasSize(2).isEqualTo(shapes(run));
    }
}
