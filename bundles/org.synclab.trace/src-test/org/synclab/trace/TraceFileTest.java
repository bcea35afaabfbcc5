package org.synclab.trace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TraceFileTest {
    private final Trace trace = Samples.exchange();

    private String text() throws IOException {
        StringWriter out = new StringWriter();
        TraceFile.write(trace, out);
        return out.toString();
    }

    private static Trace read(String text) throws IOException {
        return TraceFile.read(new StringReader(text));
    }

    private void assertIsTheTrace(Trace copy) {
        assertThat(copy.origin()).isEqualTo(trace.origin());
        assertThat(copy.lifelines()).isEqualTo(trace.lifelines());
        assertThat(copy.steps()).isEqualTo(trace.steps());
        assertThat(copy.events()).isEqualTo(trace.events());
        assertThat(copy.ending()).isEqualTo(trace.ending());
    }

    @Test
    void aTraceComesBackWhole(@TempDir Path folder) throws IOException {
        TraceFile.write(trace, folder.resolve("a.trace"));
        assertIsTheTrace(TraceFile.read(folder.resolve("a.trace")));
    }

    @Test
    void whatEditorsDoToAFileIsHarmless() throws IOException {
        assertIsTheTrace(read("\uFEFF" + text().replace("\n", "  \r\n\r\n")));
        assertIsTheTrace(read(text().strip()));
    }

    @Test
    void aTraceCutAnywhereAfterItsFirstLineOpensAsFarAsItGoes() throws IOException {
        String text = text();
        for (int end = text.indexOf('\n'); end < text.length() - 1; end++) {
            Trace part = read(text.substring(0, end));
            assertThat(TraceFile.isCutShort(part)).isTrue();
            assertThat(part.events())
                    .isEqualTo(trace.events().subList(0, part.events().size()));
        }
        assertThat(read(text.substring(0, text.length() - 5)).events()).hasSize(9);
    }

    @Test
    void aNewerFormatIsRefusedByName() {
        assertThatThrownBy(() -> read(text().replace("\"version\":1", "\"version\":2")))
                .hasMessageContaining("format version 2");
    }

    @Test
    void damageIsLocated() throws IOException {
        List<String> lines = new ArrayList<>(text().lines().toList());
        lines.remove(5);
        assertThatThrownBy(() -> read(String.join("\n", lines)))
                .isInstanceOfSatisfying(
                        TraceFile.FormatException.class,
                        damage -> assertThat(damage.line()).isEqualTo(6))
                .hasMessage("event 0 is missing");
        assertThatThrownBy(() -> read("param N = 3")).hasMessage("this is not a SyncLab trace");
        assertThatThrownBy(() -> read(new String(text().getBytes(StandardCharsets.UTF_16), StandardCharsets.UTF_8)))
                .hasMessageContaining("not UTF-8");
        assertThatThrownBy(() -> read("")).hasMessage("this is not a SyncLab trace");
    }

    @Test
    void anyMutationGivesAUsableTraceOrALocatedError() throws IOException {
        String text = text();
        List<String> pieces = List.of(
                "", "-1", "99", "1e999", "null", "[", "{", "\"", "\n", ",", "[[[[".repeat(500), "\0", "9".repeat(30));
        Random random = new Random(1);
        int opened = 0;
        for (int round = 0; round < 5000; round++) {
            int at = random.nextInt(text.length() - 3);
            String mutant = text.substring(0, at)
                    + pieces.get(random.nextInt(pieces.size()))
                    + text.substring(at + random.nextInt(4));
            try {
                Trace result = read(mutant);
                Causality causality = new Causality(result);
                for (int event = 0; event < result.events().size(); event++) {
                    assertThat(result.describe(event)).isNotNull();
                    assertThat(causality.vector(event)).hasSameSizeAs(result.lifelines());
                }
                assertThat(new Statistics(result).figures()).isNotEmpty();
                opened++;
            } catch (TraceFile.FormatException refused) {
                assertThat(refused.line()).isBetween(1, (int) mutant.lines().count());
            }
        }
        assertThat(opened).isBetween(100, 4900);
    }
}
