package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.junit.jupiter.api.Test;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioPackage;

/** XMI keeps the text that was typed, but it is the model that counts. */
class XmiCommentsTest {
    private static final String TYPED = """
            // <Übung> & "more" ]]> -- 😀
            param N = 1 /* sites */\r

            init {   out( N )   // last
            }""";

    private static String xmi(String text) {
        return Xmi.write(ScenarioFile.parse("a", text));
    }

    private static SourceText read(String xmi) throws IOException {
        return SourceText.read("a.xmi", new ByteArrayInputStream(xmi.getBytes(StandardCharsets.UTF_8)));
    }

    @Test
    void keepsCommentsAndLayout() throws IOException {
        assertThat(read(xmi(TYPED)).text()).isEqualTo(TYPED);
        assertThat(read(xmi("// nothing yet")).text()).isEqualTo("// nothing yet");
    }

    @Test
    void aStoredFileKeepsItsComments() throws IOException {
        assertThat(SourceText.read(Path.of("fixtures/1.1.0/comments.xmi")).text())
                .isEqualTo(TYPED);
    }

    @Test
    void aModelThatAnotherToolChangedWinsAndTheCommentsFollowIt() throws IOException {
        Resource resource = new XMIResourceImpl(URI.createURI("a.xmi"));
        ScenarioPackage.eINSTANCE.eClass();
        resource.load(new ByteArrayInputStream(xmi(TYPED).getBytes(StandardCharsets.UTF_8)), Map.of());
        ((Scenario) resource.getContents().getFirst()).getDeclarations().removeLast();
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        resource.save(saved, Map.of());

        assertThat(read(saved.toString(StandardCharsets.UTF_8)).text())
                .isEqualTo("param N = 1\n// <Übung> & \"more\" ]]> -- 😀\n/* sites */\n// last\n");
    }

    @Test
    void theTextCannotSayAnythingThatTheModelDoesNot() throws IOException {
        assertThat(read(xmi("param N = 1 // one").replace("N = 1", "N = 2")).text())
                .isEqualTo("param N = 1\n// one\n");
    }

    @Test
    void anotherToolsExtensionIsPassedOver() throws IOException {
        String foreign = xmi("param N = 1 // one").replace("extender=\"SyncLab\">", "extender=\"Other\"><a b=\"c\"/>");
        assertThat(read(foreign).text()).isEqualTo("param N = 1\n");
    }

    @Test
    void aMistakeIsGivenAtItsElement() throws IOException {
        String xmi = xmi("// one\n// two\n// three\n// four\n// five\nparam N = nope");
        Diagnostic mistake = ScenarioFile.parse(read(xmi), SourceProvider.FILES)
                .diagnostics()
                .getFirst();
        assertThat(mistake.line()).isEqualTo(6);
        assertThat(mistake.render()).contains("name=\"nope\"");
    }

    @Test
    void aCharacterThatXmlCannotHoldIsRefused() {
        assertThatThrownBy(() -> xmi("param N = 1\n// \f"))
                .isInstanceOf(ScenarioException.class)
                .hasMessageContaining("line 2");
    }
}
