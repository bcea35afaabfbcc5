package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.charts.Moments;
import org.synclab.charts.Picture;
import org.synclab.charts.Structures;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;

class TopologyPictureTest {
    private final Lab lab = new Lab(Catalog.fromClassPath());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "ring"                                                  | 6   | 6
            "two-way-ring"                                          | 2   | 2
            "ring"                                                  | 20  | 20
            "complete"                                              | 5   | 0
            "line"                                                  | 9   | 16
            "star"                                                  | 6   | 10
            "tree"                                                  | 10  | 18
            "grid"                                                  | 8   | 20
            "complete"                                              | 3   | 0
            [(1, 2), (2, 3), (3, 4), (4, 1), (1, 3)]                | 4   | 10
            [(1, 5), (5, 3), (3, 1), (3, 6), (6, 2), (2, 4), (4, 6)] | 8   | 14
            "ring"                                                  | 100 | 63
            """)
    void theLinksAreDrawnWithTheirMessagesAndAVariable(String topology, int sites, int links) throws IOException {
        Path file = Files.writeString(folder.resolve("hello.scenario"), """
                protocol hello {
                  var heard := 0
                  on start { send Hi(self) to neighbours }
                  on Hi(j) { heard := heard + 1 }
                }
                algorithm "hello" { sites = %d }
                network { topology = %s }
                """.formatted(sites, topology));
        Trace trace = lab.load(file, Map.of()).run().trace();
        Scene scene =
                Moments.onDemand(() -> lab.inspect(trace, true)).sceneAfter(1).orElseThrow();
        Picture picture = Structures.of(scene, "heard");

        assertThat(scene.wiring().links()).hasSize(links);
        assertThat(picture.svg()).contains(">heard = 0<", ">Hi(", "message in flight");
        assertThat(picture.width()).isLessThan(sites * 200 + 200);
    }
}
