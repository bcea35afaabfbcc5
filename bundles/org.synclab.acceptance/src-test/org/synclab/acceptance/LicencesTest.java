package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The step of the build that writes the third-party notices. */
class LicencesTest {
    private static final Path STEP = Path.of(System.getProperty("synclab.root"), "releng", "licences");

    private final StringBuilder artifacts = new StringBuilder();

    @TempDir
    Path folder;

    @Test
    void aLibraryThatMayNotBeShippedFailsTheBuild() throws Exception {
        library("strict", "<licenses><license><name>GNU General Public License (GPL)</name></license></licenses>");
        library("odd", "<licenses><license><name>Beerware</name></license></licenses>");
        library("silent", "");
        library("heir", "<parent><groupId>acme</groupId><artifactId>odd</artifactId><version>1</version></parent>");
        try (FileSystem index = newJar(folder.resolve("artifacts.jar"))) {
            Files.writeString(index.getPath("artifacts.xml"), "<artifacts>" + artifacts + "</artifacts>");
        }

        Process step = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        STEP.resolve("Notices.java").toString(),
                        STEP.resolve("licences.properties").toString(),
                        ".",
                        ".",
                        "out")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(step.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains(
                        "(acme:strict:1) has a licence that does not go with Eclipse's",
                        "(acme:odd:1) has an unknown licence: Beerware",
                        "(acme:heir:1) has an unknown licence: Beerware",
                        "(acme:silent:1) has an unknown licence: its POM names none");
        assertThat(step.waitFor()).isEqualTo(1);
    }

    private void library(String name, String pom) throws IOException {
        Path published = Files.createDirectories(folder.resolve("acme/" + name + "/1"));
        Files.writeString(published.resolve(name + "-1.pom"), "<project>" + pom + "</project>");
        newJar(Files.createDirectories(folder.resolve("plugins")).resolve(name + "_1.jar"))
                .close();
        artifacts.append("""
                <artifact classifier='osgi.bundle' id='%1$s' version='1'>
                  <property name='maven-groupId' value='acme'/>
                  <property name='maven-artifactId' value='%1$s'/>
                  <property name='maven-version' value='1'/>
                </artifact>
                """.formatted(name));
    }

    private static FileSystem newJar(Path file) throws IOException {
        return FileSystems.newFileSystem(file, Map.of("create", "true"));
    }
}
