package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as another tool might write them. */
class XmiTest {
    /** The gap is line 6, among the statements of init and after {@code x := 1}. */
    private static ScenarioFile with(String gap) throws IOException {
        String xmi = """
            <?xml version="1.0" encoding="UTF-8"?>
            <s:Scenario xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI"
                xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xmlns:s="urn:synclab:scenario:1">
            <declarations xsi:type="s:Init"><body>
            <statements xsi:type="s:Assignment" name="x"><value xsi:type="s:IntLiteral" value="1"/></statements>
            %s
            </body></declarations>
            </s:Scenario>
            """.formatted(gap.replace("@", "xsi:type="));
        SourceText text = SourceText.read("a.xmi", new ByteArrayInputStream(xmi.getBytes(StandardCharsets.UTF_8)));
        return ScenarioFile.parse(text, SourceProvider.NONE).orThrow();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        </body><body>                                                            | has a second body
        <statements @'s:Spawn' name='a'><name>b</name></statements>              | has a second name
        <statements @'s:Spawn'><name>a<b/></name></statements>                   | cannot hold the element 'b'
        <statements @'s:Spawn'><name b='c'>a</name></statements>                 | cannot have attributes
        <statements @'s:Loop' body='//0/0'/>                                     | must be an element
        <statements @'s:Break' href='other.xmi#/'/>                              | by href
        <statements xsi:nil='true'/>                                             | nil
        <statements @'s:Break'>out(1)</statements>                               | text outside any value
        <statements @'s:Break' label='a'/>                                       | no attribute 'label'
        <statements @'s:Goto'/>                                                  | 'Goto' is no type
        <statements/>                                                            | 'Statement' is no type
        <statements @'s:IntLiteral'/>                                            | cannot be the statements
        <statements @'s:Print'><values @'s:Operation' kind='OUT'/></statements>  | write one of out, in
        <statements @'s:Print'><values @'s:IntLiteral' value='x'/></statements>  | 'x' cannot be the value
        <statements @'s:Sleep'/>                                                 | lacks its duration
        <statements @'s:Break'></body>                                           | must be terminated
        <statements @'s:Break'/>                                                 | break
        <statements @'s:Print'><values @'s:NameRef' name='y'/></statements>      | 'y'
        <statements @'s:Print'><values @'s:Formal'/></statements>                | _
        """)
    void aMistakeIsNamedAtItsLineOfTheFile(String gap, String message) {
        assertThatThrownBy(() -> with(gap)).hasMessageStartingWith("a.xmi:6:").hasMessageContaining(message);
    }

    @Test
    void statementsThatWouldMergeInTextAreRefused() {
        assertThatThrownBy(() -> with(
                        "<statements @'s:ExpressionStatement'><expression @'s:IntLiteral' value='-1'/></statements>"))
                .isInstanceOf(ScenarioException.class)
                .hasMessageContaining("cannot have there");
    }

    @Test
    void aValueMayBeAnElementAndANumberNegative() throws IOException {
        String gap =
                "<statements @'s:Print' xmi:id='p'><values @'s:IntLiteral'><value>-2</value></values></statements>";
        assertThat(with(gap).source().text()).isEqualTo("init {\n  x := 1\n  print -2\n}\n");
    }
}
