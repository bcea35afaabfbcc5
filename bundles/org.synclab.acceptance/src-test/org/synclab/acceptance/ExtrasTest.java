package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.engine.Watcher;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
import org.synclab.lab.Shipment;
import org.synclab.plugins.PluginException;
import org.synclab.plugins.Plugins;

/** The plugins that come with SyncLab, compiled against the API alone: their examples, and the cheats in their folders {@code tests}. */
class ExtrasTest {
    static final Path FOLDER = Product.ROOT.resolve("plugins");
    private static Lab lab;

    static Stream<String> ids() {
        return Stream.of(FOLDER.toFile().list())
                .filter(id -> Files.exists(FOLDER.resolve(id).resolve("build.properties")))
                .sorted();
    }

    static List<String> scenarios() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER, 3)) {
            return files.map(file -> FOLDER.relativize(file).toString().replace('\\', '/'))
                    .filter(path -> path.matches("\\w+/(examples|tests)/.*\\.scenario"))
                    .sorted()
                    .toList();
        }
    }

    @BeforeAll
    static void buildAll(@TempDir Path copies) throws IOException, PluginException {
        List<Catalog.Plugin> plugins = new ArrayList<>();
        for (String id : ids().toList()) {
            Path jar = Plugins.build(copy(FOLDER.resolve(id), copies.resolve(id)));
            ClassLoader classes =
                    new URLClassLoader(new URL[] {jar.toUri().toURL()}, ExtrasTest.class.getClassLoader());
            plugins.add(new Catalog.Plugin(
                    id, "1.0.0", Catalog.Plugin.NO_LIBRARY, Shipment.read(FOLDER.resolve(id), classes)));
        }
        lab = new Lab(new Catalog(plugins));
        assertThat(lab.catalog().refusals()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("scenarios")
    void meetsItsExpectations(String scenario) throws IOException {
        List<Judgement> judgements =
                lab.load(FOLDER.resolve(scenario), Map.of()).judge(Watcher.NONE);

        assertThat(judgements).isNotEmpty();
        assertThat(judgements.stream()
                        .filter(each -> !each.passed())
                        .map(each -> scenario + ":" + each.goal().line() + ": " + each.reason()))
                .isEmpty();
    }

    @Test
    void eachAlgorithmIsDescribedInItsPluginsPage() {
        for (Catalog.Plugin plugin : lab.catalog().plugins()) {
            assertThat(lab.catalog().algorithms())
                    .filteredOn(algorithm -> algorithm.plugin().equals(plugin.name()))
                    .isNotEmpty()
                    .allSatisfy(algorithm -> {
                        assertThat(List.of(algorithm.description(), algorithm.cost()))
                                .doesNotContain("");
                        assertThat(plugin.shipment().manual().orElseThrow()).contains("`" + algorithm.id() + "`");
                    });
        }
    }

    @Test
    void nothingInTheCoreNamesThem() throws IOException {
        List<String> names = Stream.concat(
                        ids(), lab.catalog().algorithms().stream().map(AlgorithmInfo::id))
                .filter(name -> !List.of("broadcast", "echo", "election").contains(name)) // words of the core's own too
                .flatMap(name -> Stream.of('"' + name + '"', "plugin." + name))
                .toList();
        try (Stream<Path> files = Files.walk(Product.ROOT.resolve("bundles"))) {
            for (Path file : files.filter(
                            each -> each.toString().replace('\\', '/').matches(".*/bundles/[^/]*/src/.*\\.java"))
                    .toList()) {
                assertThat(names).as(file.toString()).noneMatch(Files.readString(file)::contains);
            }
        }
    }

    /** Leaves out what only the Maven build has: its output, and the annotations for its null analysis. */
    private static Path copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file :
                    files.filter(Files::isRegularFile).map(from::relativize).toList()) {
                if (!file.startsWith("target") && !file.endsWith("package-info.java")) {
                    Files.createDirectories(to.resolve(file).getParent());
                    Files.copy(from.resolve(file), to.resolve(file));
                }
            }
        }
        return to;
    }
}
