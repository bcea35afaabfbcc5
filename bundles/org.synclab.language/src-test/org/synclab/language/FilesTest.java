package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.model.Binary;
import org.synclab.model.Scenario;

class FilesTest {
    @TempDir
    Path folder;

    private static SourceText read(String name, byte[] bytes) throws IOException {
        return SourceText.read(name, new ByteArrayInputStream(bytes));
    }

    @Test
    void namesAFileThatIsNotUtf8() {
        String text = "param N = 1 // é\nparam s = \"// café\"";
        assertThatThrownBy(() -> read("a", text.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessageStartingWith("a:2:18: error: this file is not UTF-8 text");
        for (Charset wide : List.of(StandardCharsets.UTF_16, StandardCharsets.UTF_16LE)) {
            assertThatThrownBy(() -> read("a", text.getBytes(wide))).hasMessageContaining("not UTF-8");
        }
    }

    @Test
    void aStrayByteInACommentDoesNoHarmAndIsSavedAsItWas() throws IOException {
        byte[] bytes = "/* größer */ param N = 1 // café\nparam M = 2 // é".getBytes(StandardCharsets.ISO_8859_1);
        assertThat(Params.of(ScenarioFile.parse(read("a", bytes), SourceProvider.NONE)
                                .orThrow())
                        .values())
                .containsOnlyKeys("N", "M");
        String edited = StrayBytes.decode(bytes).replace("N = 1", "N = 10");
        assertThat(new String(StrayBytes.encode(edited), StandardCharsets.ISO_8859_1))
                .isEqualTo("/* größer */ param N = 10 // café\nparam M = 2 // é");

        Path file = Files.write(folder.resolve("a.scenario"), bytes);
        Resource resource = new ScenarioResourceFactory().createResource(URI.createFileURI(file.toString()));
        resource.load(null);
        resource.save(null);
        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void theReplacementCharacterItselfIsText() throws IOException {
        String text = "param s = \"\uFFFD\"";
        assertThat(read("a", text.getBytes(StandardCharsets.UTF_8)).text()).isEqualTo(text);
    }

    @Test
    void xmiKeepsTheWholeModel() throws IOException {
        int depth = Limits.NESTING - 2;
        String deep = "init { " + "if true { ".repeat(depth) + "print 1" + "}".repeat(depth + 1);
        for (String text : List.of(
                Samples.LINDA, Samples.ALGORITHM, Samples.PROTOCOL, deep, "param s = \"é<&\\n\\t \" param e = \"\"")) {
            byte[] xmi = Xmi.write(Samples.parse(text).model()).getBytes(StandardCharsets.UTF_8);
            assertThat(read("a.xmi", xmi).text()).isEqualTo(Samples.printed(text));
        }
    }

    @Test
    void refusesXmiThatIsNoWholeScenario() {
        String good = Xmi.write(Samples.parse("param N = 1").model());
        Map.of(
                        "param N = 1",
                        "not a scenario in XMI",
                        good.replace("scenario:1", "scenario:2"),
                        "its format is 'urn:synclab:scenario:2'",
                        good.replace("name=\"N\"", "name=\"A = 2 param N\""),
                        "which is not one word",
                        good.replace("IntLiteral\" value=\"1", "FloatLiteral\" value=\"NaN"),
                        "has the value NaN",
                        good.replace(
                                "IntLiteral\" value=\"1\"/>",
                                "TupleLiteral\"><elements xsi:type=\"scenario:IntLiteral\"/></value>"),
                        "has too few elements",
                        Xmi.write(Samples.parse("proc f() { return; f() }").model()),
                        "goes on after a return",
                        good.replace(
                                "IntLiteral\" value=\"1\"/>",
                                "Unary\">" + "<operand xsi:type=\"scenario:Unary\">".repeat(20_000)),
                        "maxElementDepth",
                        good + " ".repeat(Limits.XMI_SIZE),
                        "at most " + Limits.XMI_SIZE + " bytes",
                        good.replace(" name=\"N\"", ""),
                        "Param lacks its name",
                        good.replace("?>", "?><!DOCTYPE a [<!ENTITY b \"c\">]>"),
                        "DOCTYPE")
                .forEach((xmi, why) -> assertThatThrownBy(() -> read("a.xmi", xmi.getBytes(StandardCharsets.UTF_8)))
                        .isInstanceOf(ScenarioException.class)
                        .hasMessageContaining(why));
    }

    @Test
    void printingAddsTheBracketsThatAForeignModelLacks() {
        Binary product = (Binary) Syntax.expression("1 * 2");
        product.setLeft(Syntax.expression("3 + 4"));
        product.setRight(Syntax.expression("5 / 6"));
        assertThat(Syntax.print(product)).isEqualTo("(3 + 4) * (5 / 6)");
    }

    @Test
    void worksAsAnEmfResource() throws IOException {
        Files.writeString(folder.resolve("my lib.scenario"), "proc f() { }");
        String text = "// kept\nparam N = 1\nuse \"my lib.scenario\"\ninit { f() g() }";
        Path file = Files.writeString(folder.resolve("a.scenario"), text);
        Resource resource = new ScenarioResourceFactory().createResource(URI.createFileURI(file.toString()));
        resource.load(null);
        assertThat(resource.getErrors()).map(Resource.Diagnostic::getColumn).containsExactly(12);
        resource.save(null);
        assertThat(file).hasContent(text);

        ((Scenario) resource.getContents().getFirst()).setTitle("New");
        resource.save(null);
        assertThat(Files.readString(file)).startsWith("scenario \"New\"\n\nparam N = 1\n");
    }

    @Test
    void aResourceWithSyntaxErrorsIsNotOverwrittenByWhatIsLeft() throws IOException {
        Path file = Files.writeString(folder.resolve("a.scenario"), "param N = 1\ninit { % }");
        Resource resource = new ScenarioResourceFactory().createResource(URI.createFileURI(file.toString()));
        resource.load(null);
        ((Scenario) resource.getContents().getFirst()).setTitle("New");
        assertThatThrownBy(() -> resource.save(null)).hasMessageContaining("syntax errors");
        assertThat(file).hasContent("param N = 1\ninit { % }");
    }

    /** The fixtures have every type and operator of the model, and must never be changed. */
    @ParameterizedTest
    @ValueSource(strings = {"1.0.0/linda", "1.0.0/algorithm", "1.1.0/protocol"})
    void readsWhatEachReleaseWrote(String name) throws IOException {
        Path kept = Path.of("fixtures");
        ScenarioFile text = ScenarioFile.parse(
                SourceText.read(kept.resolve(name + ".scenario")), (from, path) -> new SourceText(path, ""));
        assertThat(text.diagnostics()).isEmpty();
        assertThat(SourceText.read(kept.resolve(name + ".xmi")).text()).isEqualTo(Syntax.print(text.model()));
    }
}
