package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Watcher;
import org.synclab.language.Diagnostic;
import org.synclab.language.SourceText;
import org.synclab.protocol.NetworkSite;

class ShipmentTest {
    private static final String PING = """
            protocol ping_all {
              about { title = "Ping" }
              option rounds = 2
              on start { if self == 1 { for r := 1 to rounds { send Ping to others } } }
              on Ping { }
            }
            """;

    @Test
    void aShippedProtocolIsAnInstalledAlgorithm() throws IOException {
        Catalog catalog = new Catalog(List.of(
                plugin(Map.of("protocols/a.scenario", PING, "examples/b.scenario", "", "notes.scenario", "?"))));

        assertThat(catalog.find("ping-all").orElseThrow().source()).contains(PING);
        assertThat(catalog.plugins().getFirst().examplesByPath()).containsOnlyKeys("mine/b.scenario");
        assertThat(new Lab(catalog).load("""
                algorithm "ping-all" { sites = 4  rounds = 3 }
                expect check: max(messages) == 9
                """).judge(Watcher.NONE))
                .singleElement()
                .matches(Judgement::passed);
    }

    @Test
    void aMistakeRefusesTheWholePluginAndIsLocated() throws IOException {
        Catalog catalog = new Catalog(List.of(plugin(
                Map.of("protocols/a.scenario", PING, "protocols/b.scenario", "\nprotocol b solves \"nothing\" { }"))));

        assertThat(catalog.algorithms()).isEmpty();
        assertThat(catalog.refusals())
                .singleElement()
                .extracting(Catalog.Refusal::reason)
                .asString()
                .startsWith("protocols/b.scenario:2:")
                .contains("unknown kind 'nothing'");
    }

    @Test
    void whatAPluginWouldBringIsNamedWithThatPlugin() {
        Catalog.Offer offer = new Catalog.Offer(
                "rings", "1.0.0", "", Path.of("rings.jar"), List.of("token"), List.of("ring"), List.of("RingSite"));
        Lab lab = new Lab(new Catalog(List.of(), List.of(), () -> List.of(offer)));

        for (String scenario : List.of(
                "algorithm \"token\"", "protocol p solves \"ring\" { }  algorithm \"p\"", "algorithm \"Mine.java\"")) {
            assertThat(lab.validate(
                            new SourceText("a.scenario", scenario + " { }"),
                            (from, path) -> new SourceText(path, "public class Mine extends RingSite {}")))
                    .singleElement()
                    .extracting(Diagnostic::message)
                    .asString()
                    .endsWith("synclab plugin install rings");
        }
    }

    private static Catalog.Plugin plugin(Map<String, String> files) throws IOException {
        Shipment shipment = Shipment.read(
                files.keySet(),
                path -> new ByteArrayInputStream(files.get(path).getBytes(StandardCharsets.UTF_8)),
                null,
                NetworkSite.class.getClassLoader());
        return new Catalog.Plugin("mine", "1", Catalog.Plugin.NO_LIBRARY, shipment);
    }
}
