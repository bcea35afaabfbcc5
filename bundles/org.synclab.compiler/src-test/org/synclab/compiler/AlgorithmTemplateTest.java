package org.synclab.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlgorithmTemplateTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void writesAClassAndAScenarioThatNamesIt(AlgorithmTemplate template) throws Exception {
        assertThat(template.writeTo(folder, "Mine"))
                .containsExactly(folder.resolve("Mine.java"), folder.resolve("Mine.scenario"));
        assertThat(folder.resolve("Mine.java"))
                .content()
                .contains("public class Mine ")
                .doesNotContain("__");
        assertThat(folder.resolve("Mine.scenario")).content().contains("algorithm \"Mine.java\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "my-mutex", "class", "../Up", "2PC", "Request", "Queue", "MutexSite", "Override"})
    void refusesANameThatWouldNotCompile(String name) {
        assertThatIllegalArgumentException().isThrownBy(() -> AlgorithmTemplate.MUTEX.writeTo(folder, name));
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void overwritesNothing() throws Exception {
        Path scenario = Files.writeString(folder.resolve("Mine.scenario"), "my work");

        assertThatExceptionOfType(FileAlreadyExistsException.class)
                .isThrownBy(() -> AlgorithmTemplate.MUTEX.writeTo(folder, "Mine"));
        assertThat(scenario).hasContent("my work");
        assertThat(folder.resolve("Mine.java")).doesNotExist();
    }
}
