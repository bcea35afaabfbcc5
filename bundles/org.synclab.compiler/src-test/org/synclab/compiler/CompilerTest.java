package org.synclab.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Site;

class CompilerTest {
    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void locatesACompileError(String lineBreak) {
        String text = String.join(lineBreak, "public class Mine {", "", "  int n = missing;", "}");

        assertThat(Students.file(text).problems())
                .containsExactly(new JavaProblem(
                        true,
                        "Mine.java",
                        3,
                        11,
                        text.indexOf("missing"),
                        7,
                        "missing cannot be resolved to a variable"));
    }

    @Test
    void toleratesAByteOrderMarkNoBreakSpacesAndAPackage() {
        CompiledAlgorithm compiled = Students.file("\uFEFFpackage lab.one;\npublic\u00A0class Mine {}");

        assertThat(compiled.load().getName()).isEqualTo("lab.one.Mine");
    }

    @Test
    void namesAMisspeltImport() {
        assertThat(Students.file("import java.utill.*; class Mine {}").problems())
                .singleElement()
                .asString()
                .contains("java.utill cannot be resolved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "class Other {}"})
    void wantsAClassOfTheFilesName(String text) {
        assertThat(Students.file(text).problems())
                .singleElement()
                .asString()
                .isEqualTo("Mine.java:1:1: error: the file must declare a class of its own name, Mine");
    }

    @Test
    void compilingAndReadingAnnotationsRunsNoCode() {
        Class<?> type = Students.file("""
                        import org.synclab.protocol.*;
                        @Algorithm(id = "mine")
                        public class Mine extends Site {
                            static final int N = Integer.parseInt("never");
                            protected void onMessage(int from, Message message) {}
                        }
                        """).load();

        assertThat(type.getAnnotation(Algorithm.class).id()).isEqualTo("mine");
        assertThat(type.getSuperclass()).isSameAs(Site.class);
        assertThatExceptionOfType(ExceptionInInitializerError.class)
                .isThrownBy(() -> Class.forName("Mine", true, type.getClassLoader()));
    }

    @Test
    void eachVersionHasALoaderOfItsOwn() {
        Class<?> first = Students.withMembers("int a;").load();
        Class<?> second = Students.withMembers("int b;").load();

        assertThat(first).hasOnlyDeclaredFields("a");
        assertThat(second).hasOnlyDeclaredFields("b");
        assertThat(second.getResourceAsStream("Mine.class")).isNotEmpty();
    }

    @Test
    void refusesWhatIsTooLongOrTooDeep() {
        assertThat(Students.file(" ".repeat(500_001)).problems())
                .singleElement()
                .asString()
                .contains("500000");
        assertThat(Students.withMembers("int n; int m = " + "n+(".repeat(50_000) + "n" + ")".repeat(50_000) + ";")
                        .problems())
                .singleElement()
                .asString()
                .contains("nested too deeply");
    }

    @Test
    void compilesSeveralTrustedSourcesWithoutAnAllowList() {
        Compilation compilation = Compilation.of(
                List.of(
                        new JavaSource(
                                "acme/A.java",
                                "package acme; import acme.util.*; public class A { long t = B.now(); }"),
                        new JavaSource(
                                "acme/util/B.java",
                                "package acme.util; public class B { public static long now() { return System.nanoTime(); }"
                                        + " record M() implements org.synclab.protocol.Message {} }")),
                Map.of("org.synclab.protocol", Site.class.getClassLoader()));

        assertThat(compilation.problems()).isEmpty();
        assertThat(compilation.classFiles()).containsOnlyKeys("acme.A", "acme.util.B", "acme.util.B$M");
    }
}
