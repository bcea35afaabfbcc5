package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.language.SourceText;
import org.synclab.trace.EventKind;
import org.synclab.trace.Fielded;
import org.synclab.trace.Place;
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

    private static Trace runWithLibrary(String library, String scenario) {
        return LAB.load(
                        new SourceText("a.scenario", "use \"lib.scenario\"\n" + scenario),
                        (from, path) -> new SourceText(path, library),
                        Map.of())
                .run()
                .trace();
    }

    @Test
    void aVerdictKnowsItsLinesWhateverItsTextSays() throws IOException {
        Trace stuck = runWithLibrary("\n\nproc get() { in(\"line 9\") }", "init { spawn p() }\nprocess p() { get() }");
        Trace failed = runWithLibrary(
                "\nproc get() { assert false, \"see line 9\" }", "init { spawn p() }\nprocess p() { get() }");
        Trace broken = runWithLibrary("", "init { out(\"line 9\") }\ninvariant none: count(\"line 9\") == 0");

        assertThat(stuck.ending().places().values()).containsExactly(new Place("lib.scenario", 3));
        assertThat(failed.ending().places().values()).containsExactly(new Place("lib.scenario", 2));
        assertThat(broken.ending().places().values()).containsExactly(new Place("", 3));
        for (Trace run : List.of(stuck, failed, broken)) {
            assertThat(reopened(run).ending()).isEqualTo(run.ending());
        }
    }

    @Test
    void aHandlerThatThrowsIsKnownByItsLineOfJava() {
        String java = """
    public class Mine extends org.synclab.mutex.MutexSite {
        protected void onRequest() { throw new IllegalStateException("line 9"); }
        protected void onMessage(int from, org.synclab.protocol.Message message) { }
        protected void onRelease() { }
    }
    """;
        Trace run = LAB.load(
                        new SourceText("a.scenario", "algorithm \"Mine.java\" { }"),
                        (from, path) -> new SourceText(path, java),
                        Map.of())
                .run()
                .trace();
        assertThat(run.ending().places().values()).containsExactly(new Place("Mine.java", 2));
    }
}
