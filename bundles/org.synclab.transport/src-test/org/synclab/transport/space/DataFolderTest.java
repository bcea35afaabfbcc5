package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.internal.store.DiskStore;

/** A data folder that cannot be served as it was left is refused with the reason, and stays as it is. */
@Timeout(120)
class DataFolderTest {
    private static final List<Tuple> JOBS =
            LongStream.range(0, 30).mapToObj(Rig::job).toList();

    private final Rig rig = new Rig();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path data;

    private Path file;
    private byte[] whole;

    @BeforeEach
    void fill() throws Exception {
        try (SpaceServer server = serve();
                TupleSpace space = rig.connect(server.endpoint())) {
            for (Tuple job : JOBS) {
                space.out(job);
            }
        }
        file = data.resolve("spaces.mv");
        whole = Files.readAllBytes(file);
    }

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    private SpaceServer serve() throws IOException {
        return rig.own(SpaceServer.startDurable(Rig.SETTINGS.warningTo(warnings::add), List.of("main"), data));
    }

    private List<Tuple> served() throws IOException {
        try (SpaceServer server = serve();
                TupleSpace space = rig.connect(server.endpoint())) {
            return space.readAll(JOB);
        }
    }

    private void assertRefused(byte[] contents, String reason) throws IOException {
        Files.write(file, contents);
        assertThatThrownBy(this::serve).hasMessageStartingWith(file.toString()).hasMessageFindingMatch(reason);
        assertThat(file).hasBinaryContent(contents);
    }

    @Test
    void aFileCutShortAnywhereIsNeverServedAsIfWhole() throws Exception {
        byte[] count = Files.readAllBytes(data.resolve("spaces.lock"));
        int used = new String(whole, StandardCharsets.ISO_8859_1).lastIndexOf("job");
        for (int length = 1; length < used; length += 7) {
            assertRefused(Arrays.copyOf(whole, length), "is damaged|lacks its last changes");
        }
        assertThat(data.resolve("spaces.lock")).hasBinaryContent(count);
        assertRefused(new byte[0], "is damaged: it is empty");
        assertThat(warnings).isEmpty();
    }

    @Test
    void whatIsLeftIsServedOnRequest() throws Exception {
        try (SpaceServer server = serve()) {
            rig.connect(server.endpoint()).out(job(30));
        }
        assertRefused(whole, "lacks its last changes.* still has \\(30\\), delete .*spaces.lock");

        Files.delete(data.resolve("spaces.lock"));
        assertThat(served()).isEqualTo(JOBS);
        assertThat(served()).isEqualTo(JOBS);
        assertThat(warnings).singleElement().asString().contains("not known whether");
    }

    @Test
    void aMissingFileIsNotTakenForAnEmptyOne() throws Exception {
        Files.delete(file);
        assertThatThrownBy(this::serve).hasMessageFindingMatch("spaces.mv is missing.* delete .*spaces.lock");
        assertThat(file).doesNotExist();

        Files.delete(data.resolve("spaces.lock"));
        assertThat(served()).isEmpty();
    }

    @Test
    void damageBeforeTheLastCommitIsNoticedEvenWithoutTheCount() throws Exception {
        Files.delete(data.resolve("spaces.lock"));
        int last = new String(whole, StandardCharsets.ISO_8859_1).lastIndexOf("job");
        whole = Arrays.copyOf(whole, last + 100);
        for (int at = 16; at < last - 100; at += 3) {
            byte[] altered = whole.clone();
            altered[at] ^= 0x10;
            assertRefused(altered, "is damaged");
        }
    }

    /** Its writer was killed just before H2 wrote the header, after 30 acknowledged puts. */
    @Test
    void theFirstFormatIsReadUpToItsLastCommit() throws Exception {
        useFixture("data-1-killed");
        for (int start = 0; start < 2; start++) {
            try (SpaceServer server = serve()) {
                assertThat(rig.connect(server.endpoint()).snapshot(0).tupleCount())
                        .isEqualTo(30);
            }
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void theFirstFormatIsNeverServedWithAPartMissing() throws Exception {
        int refusals = 0;
        useFixture("data-1-killed");
        for (int at = 0; at < whole.length; at += 2039) {
            useFixture("data-1-killed");
            byte[] altered = whole.clone();
            Arrays.fill(altered, at, Math.min(at + 600, whole.length), (byte) 0);
            Files.write(file, altered);
            try (DiskStore store = DiskStore.open(data, warnings::add)) {
                // The commit that the kill cut off had taken the first.
                assertThat(store.rows().stream().filter(row -> row.key() > 1).count())
                        .isEqualTo(29);
            } catch (IOException refused) {
                assertRefused(altered, "is damaged|lacks its last changes");
                refusals++;
            }
        }
        assertThat(refusals).isPositive();
    }

    private void useFixture(String name) throws IOException {
        whole = Files.readAllBytes(Path.of("fixtures", name, "spaces.mv"));
        Files.write(file, whole);
        Files.write(data.resolve("spaces.lock"), Files.readAllBytes(Path.of("fixtures", name, "spaces.lock")));
    }

    @Test
    void garbageAndAlteredTuplesAreNoticed() throws Exception {
        assertRefused("not a store\n".repeat(2000).getBytes(StandardCharsets.US_ASCII), "is damaged");
        assertRefused(new byte[whole.length], "is damaged");
        String altered = new String(whole, StandardCharsets.ISO_8859_1).replace("job", "jab");
        assertRefused(altered.getBytes(StandardCharsets.ISO_8859_1), "is damaged");

        Files.write(file, whole);
        assertThat(served()).isEqualTo(JOBS);
    }

    @Test
    void aLaterFormatIsNamed() throws Exception {
        whole["SYNCLAB-DATA".length() + 3] = 3;
        assertRefused(whole, "has data format 3");
    }

    @Test
    void aSecondServerIsKeptOutWhereverItRuns() throws Exception {
        SpaceServer first = serve();

        assertThatThrownBy(this::serve).hasMessage("another server is using " + data);
        assertThatThrownBy(() -> rig.own(new ServerProcess(data))).hasMessageContaining("another server is using");
        assertThat(rig.connect(first.endpoint()).readAll(JOB)).isEqualTo(JOBS);
    }

    @Test
    void aFileIsNoFolder() {
        assertThatThrownBy(() -> SpaceServer.startDurable(Rig.SETTINGS, List.of("main"), file))
                .hasMessageEndingWith("as a data folder: it is a file");
    }
}
