package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Plugins in the built product. */
@EnabledIfSystemProperty(named = "synclab.product", matches = ".+")
class PluginsTest {
    private static final Path SAMPLE = Path.of("fixtures/chang-roberts").toAbsolutePath();
    private static final Path EXAMPLE = SAMPLE.resolve("examples/chang-roberts.scenario");

    /** Compiled by version 1.0.0. Never build it again: every later version must load this very jar. */
    private static final Path FIXTURE =
            Path.of("fixtures/chang-roberts-1.0.0.jar").toAbsolutePath();

    @TempDir
    Path folder;

    private Product product;

    @BeforeEach
    void useAnEmptyDataFolder() {
        product = Product.built(folder);
    }

    @Test
    void aNewKindOfProblemIsBuiltInstalledRunCheckedAndRemoved() throws Exception {
        product.exec("cp", "-R", SAMPLE, "sample").succeeded();
        String jar = product.synclab("plugin", "build", "sample").lastLine();
        product.synclab("plugin", "install", jar).succeeded();

        product.synclab("test", EXAMPLE).succeeded();
        JsonObject check = json(product.synclab("check", EXAMPLE, "--json").succeeded());
        assertThat(check.get("complete").getAsBoolean()).isTrue();
        assertThat(check.getAsJsonObject("figures")
                        .getAsJsonObject("messages")
                        .get("max")
                        .getAsInt())
                .isEqualTo(14);
        JsonObject live = json(product.synclab("run", EXAMPLE, "--mode", "sockets", "--workers", 2, "--json")
                .succeeded());
        assertThat(live.getAsJsonObject("figures").get("decisions").getAsInt()).isEqualTo(4);

        product.synclab("plugin", "remove", "chang-roberts").succeeded();
        assertThat(product.synclab("run", EXAMPLE).refused()).contains("chang-roberts");
    }

    @Test
    void aNewKindFromTheTemplateWorksAtOnce() throws Exception {
        product.synclab("new", "plugin", "my-kind", "--new-kind").succeeded();
        product.synclab(
                        "plugin",
                        "install",
                        product.synclab("plugin", "build", "my-kind").lastLine())
                .succeeded();
        product.synclab("test", "my-kind/examples").succeeded();
    }

    @Test
    void aPluginCompiledForTheFirstReleaseWorks() throws Exception {
        product.synclab("plugin", "install", FIXTURE).succeeded();
        product.synclab("test", EXAMPLE).succeeded();
        product.synclab("examples", "library").succeeded();
        try (Stream<Path> files = Files.walk(folder.resolve("library"))) {
            assertThat(files).anyMatch(file -> file.endsWith("chang-roberts.scenario"));
        }
    }

    @Test
    void studentsAreGradedOnAPluginsKindOfProblem() throws Exception {
        Files.writeString(Files.createDirectory(folder.resolve("lab")).resolve("ring.scenario"), """
                algorithm "ChangRoberts.java" { sites = 3 }
                expect check "Agree" points 2: not violation and min(decisions) == 3
                """);
        String source = Files.readString(SAMPLE.resolve("src/plugin/election/ChangRoberts.java"));
        Solution right = new Solution("ChangRoberts.java", source)
                .change("package plugin.election;", "import plugin.election.RingSite;");
        right.handIn(folder.resolve("class/right"));
        right.change("decide(rank);", "decide(rank());").handIn(folder.resolve("class/wrong"));

        product.synclab("plugin", "install", FIXTURE).succeeded();
        product.synclab("grade", "lab", "class", "--csv", "marks.csv", "--junit", "marks.xml")
                .succeeded();
        assertThat(folder.resolve("marks.csv"))
                .hasContent(
                        "student,points,of,Agree,name,id,status,comment\nright,2,2,2,right,,graded,\nwrong,0,2,0,wrong,,graded,");
        assertThat(folder.resolve("marks.xml")).content().contains("but the greatest is 3");

        Files.writeString(product.home().resolve("plugins/chang-roberts.jar"), "damaged");
        assertThat(product.synclab("grade", "lab", "class", "--shard", "1/2").err())
                .contains("no submission could be judged", "chang-roberts.jar", "not a jar");
    }

    @Test
    void aNewPluginBuildsWithTychoAndPassesItsTest() throws Exception {
        product.synclab("new", "plugin", "my-mutex").succeeded();
        String repository =
                Product.ROOT.resolve("releng/product/target/repository").toUri().toString();
        Product.Outcome maven = product.exec(
                Product.ROOT.resolve("releng/mvn"), "-f", "my-mutex", "verify", "-Dsynclab.repository=" + repository);

        assertThat(maven.succeeded()).contains("Tests run: 1, Failures: 0");
        product.synclab("plugin", "install", "my-mutex/target/my-mutex-1.0.0.jar")
                .succeeded();
        product.synclab("test", "my-mutex/examples").succeeded();
    }

    @Test
    void eachBadPluginIsNamedAndTheRestWork() throws Exception {
        Path plugins = Files.createDirectories(product.home().resolve("plugins"));
        Files.copy(FIXTURE, plugins.resolve("a.jar"));
        Files.copy(FIXTURE, plugins.resolve("copy.jar"));
        Files.writeString(plugins.resolve("junk.jar"), "no jar");
        variant(plugins, "twin", manifest -> manifest);
        variant(plugins, "future", manifest -> manifest.replace("[1.0,2)", "[7.0,8)"));
        variant(plugins, "later-java", manifest -> manifest.replace("JavaSE-21", "JavaSE-99"));
        variant(plugins, "needy", manifest -> manifest.replace("Import-Package: ", "Import-Package: acme,"));
        variant(plugins, "org.synclab.engine", manifest -> manifest);
        try (FileSystem jar = FileSystems.newFileSystem(variant(plugins, "torn", manifest -> manifest))) {
            Files.delete(jar.getPath("plugin/election/Library.class"));
        }

        Product.Outcome list = product.synclab("plugin", "list");

        assertThat(list.err()).isEmpty();
        assertThat(list.succeeded())
                .containsPattern("chang-roberts.*second copy: a.jar")
                .containsPattern("junk.jar.*not a jar")
                .containsPattern("twin.*already taken by chang-roberts")
                .containsPattern("future.*newer SyncLab: it needs org.synclab.protocol 7.0")
                .containsPattern("later-java.*needs Java 99")
                .containsPattern("needy.*needs acme, which is not installed")
                .containsPattern("org.synclab.engine.*part of SyncLab")
                .containsPattern("torn.*cannot be created");
        assertThat(product.synclab("algorithms").err()).contains("future.jar", "newer SyncLab");
        product.synclab("test", EXAMPLE).succeeded();
    }

    @Test
    void aRefusedUpdateKeepsTheInstalledVersion() throws Exception {
        product.synclab("plugin", "install", FIXTURE).succeeded();
        Path update = variant(folder, "chang-roberts", manifest -> manifest.replace("[1.0,2)", "[7.0,8)"));

        assertThat(product.synclab("plugin", "install", update).refused()).contains("newer SyncLab");
        assertThat(product.home().resolve("plugins/chang-roberts.jar")).hasSameBinaryContentAs(FIXTURE);
    }

    @Test
    void whatP2InstallsIsAPluginThatOutlivesTheBuild() throws Exception {
        Files.copy(
                FIXTURE,
                Files.createDirectories(folder.resolve("source/plugins")).resolve("ring.jar"));
        String site = folder.resolve("site").toUri().toString();
        eclipse(
                folder.resolve("publisher/configuration"),
                "publisher.FeaturesAndBundlesPublisher",
                "-source",
                folder.resolve("source"),
                "-metadataRepository",
                site,
                "-artifactRepository",
                site,
                "-publishArtifacts");
        product.synclab("--version").succeeded();
        // The director does what the workbench's wizard does, given the workbench's configuration area.
        Path cache = product.home().resolve("builds").toFile().listFiles()[0].toPath();
        eclipse(
                cache.resolve("workbench/configuration"),
                "director",
                "-repository",
                site,
                "-installIU",
                "chang-roberts");

        product.exec("cp", "-R", product.installation(), "rebuilt").succeeded();
        Product rebuilt = product.at(folder.resolve("rebuilt"));
        assertThat(rebuilt.synclab("plugin", "list").succeeded()).contains("chang-roberts");
        rebuilt.synclab("test", EXAMPLE).succeeded();
        rebuilt.synclab("plugin", "remove", "chang-roberts").succeeded();
        assertThat(product.synclab("plugin", "list").succeeded()).doesNotContain("chang-roberts");
    }

    private void eclipse(Path configuration, String application, Object... args) throws Exception {
        Path launcher = product.installation()
                .resolve("plugins")
                .toFile()
                .listFiles((parent, name) -> name.startsWith("org.eclipse.equinox.launcher_"))[0]
                .toPath();
        List<Object> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java"),
                "-XX:TieredStopAtLevel=1",
                "-jar",
                launcher,
                "-nosplash",
                "-data",
                "@none",
                "-configuration",
                configuration,
                "-application",
                "org.eclipse.equinox.p2." + application));
        command.addAll(List.of(args));
        product.exec(command.toArray()).succeeded();
    }

    private static Path variant(Path folder, String id, UnaryOperator<String> change) throws IOException {
        Path file = Files.copy(FIXTURE, folder.resolve(id + ".jar"));
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            Path manifest = jar.getPath("META-INF/MANIFEST.MF");
            Files.writeString(
                    manifest, change.apply(Files.readString(manifest).replace("Name: chang-roberts", "Name: " + id)));
        }
        return file;
    }

    private static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }
}
