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
import org.h2.mvstore.MVMap;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.type.LongDataType;
import org.h2.mvstore.type.StringDataType;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;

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
        for (int length = 0; length < whole.length; length += 2048) {
            byte[] cut = Arrays.copyOf(whole, length);
            Files.write(file, cut);
            Files.write(data.resolve("spaces.lock"), count);
            try {
                // The end of the file may hold nothing that is still in use.
                assertThat(served()).isEqualTo(JOBS);
            } catch (IOException refused) {
                assertRefused(cut, "is damaged|lacks its last changes");
            }
        }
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

        Files.delete(file);
        assertThat(served()).isEmpty();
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
        try (MVStore store = MVStore.open(file.toString())) {
            MVMap.Builder<String, Long> types = new MVMap.Builder<String, Long>()
                    .keyType(StringDataType.INSTANCE)
                    .valueType(LongDataType.INSTANCE);
            store.openMap("about", types).put("format", 2L);
        }
        assertRefused(Files.readAllBytes(file), "has data format 2");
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
