package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.language.ScenarioException;

class CatalogTest {
    @Test
    void anUnknownAlgorithmNamesThePluginsThatFailedToLoad() {
        Catalog catalog = new Catalog(
                List.of(new Catalog.Plugin("twins", "1", () -> List.of(Gossip.Shout.class, Gossip.Shout.class))),
                List.of(new Catalog.Refusal("torn.jar", "it is no jar")),
                List::of);

        assertThatThrownBy(() -> new Lab(catalog).load("algorithm \"shout\" {}"))
                .isInstanceOf(ScenarioException.class)
                .hasMessageStartingWith("untitled.scenario:1:11: error: unknown algorithm 'shout'"
                        + " (the plugin torn.jar failed to load: it is no jar)"
                        + " (the plugin twins failed to load: the algorithm id \"shout\" is already taken by twins)");
    }
}
