package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The plugins that come with SyncLab, as the build has put them into the product. */
@EnabledIfSystemProperty(named = "synclab.product", matches = ".+")
class InstalledExtrasTest {
    private static final String RING = """
            import org.synclab.protocol.Message;
            import plugin.election.ElectionSite;

            public class Mine extends ElectionSite {
                record Seen(int origin, int greatest) implements Message {}

                @Override
                protected void onWake() {
                    send(neighbours(), new Seen(myId(), myId()));
                }

                @Override
                protected void onMessage(int from, Message message) {
                    Seen seen = (Seen) message;
                    if (seen.origin() == myId()) {
                        decide(seen.greatest());
                    } else {
                        send(neighbours(), new Seen(seen.origin(), Math.max(seen.greatest(), myId())));
                    }
                }
            }
            """;

    @Test
    void eachIsInstalledTestedRunOverSocketsGradedAgainstAndRemoved(@TempDir Path folder) throws Exception {
        Product product = Product.built(folder);
        List<String> ids = ExtrasTest.ids().toList();
        Path bully = ExtrasTest.FOLDER.resolve("election/examples/bully.scenario");
        assertThat(product.synclab("plugin", "available").succeeded()).contains(ids);
        assertThat(product.synclab("run", bully).refused()).contains("synclab plugin install election");

        for (String id : ids) {
            product.synclab("plugin", "install", id).succeeded();
        }
        product.synclab("examples", ".").succeeded();
        product.synclab(Stream.concat(Stream.of("test"), ids.stream()).toArray())
                .succeeded();
        for (String example :
                List.of("election/chang-roberts", "snapshots/lai-yang", "termination/dijkstra-scholten")) {
            product.synclab("run", example + ".scenario", "--mode", "sockets", "--workers", 2)
                    .succeeded();
        }

        Files.writeString(Files.createDirectory(folder.resolve("lab")).resolve("ring.scenario"), """
                algorithm "Mine.java" { sites = 3 }
                network { topology = "ring" }
                expect check "Agree" points 2: not violation and not deadlock
                """);
        Solution right = new Solution("Mine.java", RING);
        right.handIn(folder.resolve("class/right"));
        right.change("decide(seen.greatest());", "decide(sites());").handIn(folder.resolve("class/wrong"));
        product.synclab("grade", "lab", "class", "--csv", "marks.csv").succeeded();
        assertThat(folder.resolve("marks.csv")).content().contains("right,2,2,", "wrong,0,2,");

        for (String id : ids) {
            product.synclab("plugin", "remove", id).succeeded();
        }
        assertThat(product.synclab("plugin", "list").succeeded()).contains("No plugins");
    }

    @Test
    void theReferenceIsInTheProduct(@TempDir Path folder) {
        assertThat(Product.built(folder).installation().resolve("api/org/synclab/protocol/Referee.html"))
                .content()
                .contains("startWaiting");
    }
}
