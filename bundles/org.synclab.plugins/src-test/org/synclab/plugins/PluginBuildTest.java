package org.synclab.plugins;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginBuildTest {
    @TempDir
    Path parent;

    @ParameterizedTest
    @ValueSource(strings = {"my-mutex", "switch", "a-1", "library"})
    void aNewPluginBuilds(String id) throws Exception {
        try (JarFile jar =
                new JarFile(Plugins.build(PluginTemplate.write(parent, id)).toFile())) {
            assertThat(jar.getManifest().getMainAttributes().getValue("Bundle-SymbolicName"))
                    .isEqualTo(id);
            assertThat(jar.stream().map(JarEntry::getName))
                    .contains("OSGI-INF/library.xml", "examples/" + id + ".scenario")
                    .anyMatch(name -> name.endsWith("Algorithm.class"))
                    .anyMatch(name -> name.endsWith("Algorithm.java"));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "My", "../up", "a b", "1st", "a--b"})
    void aBadIdWritesNothing(String id) {
        assertThatThrownBy(() -> PluginTemplate.write(parent, id)).hasMessageContaining("as in my-mutex");
        assertThat(parent).isEmptyDirectory();
    }

    @Test
    void anExistingFolderIsLeftAlone() throws IOException {
        Path folder = Files.createDirectory(parent.resolve("mine"));
        assertThatThrownBy(() -> PluginTemplate.write(parent, "mine")).hasMessageContaining("exists already");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aManifestSavedOnWindowsGivesTheSameJar() throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        byte[] clean = Files.readAllBytes(Plugins.build(folder));
        edit(
                folder.resolve("META-INF/MANIFEST.MF"),
                text -> "\uFEFF" + text.strip().replace("\n", "\r\n"));
        assertThat(Plugins.build(folder)).hasBinaryContent(clean);
    }

    @Test
    void aCompileErrorHasItsPlace() throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        edit(folder.resolve("src/plugin/my_mutex/Library.java"), text -> text.replace("List.of(My", "List.of(No"));
        assertThatThrownBy(() -> Plugins.build(folder))
                .isInstanceOf(PluginException.class)
                .hasMessageContaining("Library.java:10:24: error: NoMutexAlgorithm");
        assertThat(folder.resolve("target")).doesNotExist();
    }

    @Test
    void aPackageThatTheManifestLacksIsNamed() throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        edit(folder.resolve("META-INF/MANIFEST.MF"), text -> text.replace("org.synclab.mutex", "org.synclab.rpc"));
        assertThatThrownBy(() -> Plugins.build(folder)).hasMessageContaining("add org.synclab.mutex to Import-Package");
    }

    @Test
    void whatIsNotPromisedCannotBeBuiltOn() throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        edit(
                folder.resolve("src/plugin/my_mutex/Library.java"),
                text -> text.replace(
                        "import java.util.List;",
                        "import java.util.List;\nimport org.synclab.mutex.internal.Central;"));
        assertThatThrownBy(() -> Plugins.build(folder))
                .hasMessageContaining("org.synclab.mutex.internal cannot be resolved");
    }

    @Test
    void aWindowsPathInTheIncludesIsExplained() throws Exception {
        Path folder = PluginTemplate.write(parent, "my-mutex");
        edit(folder.resolve("build.properties"), text -> text.replace("examples/", "examples\\used"));
        assertThatThrownBy(() -> Plugins.build(folder)).hasMessageContaining("forward slashes");
    }

    private static void edit(Path file, UnaryOperator<String> change) throws IOException {
        Files.writeString(file, change.apply(Files.readString(file)));
    }
}
