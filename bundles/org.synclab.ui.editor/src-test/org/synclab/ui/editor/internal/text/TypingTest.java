package org.synclab.ui.editor.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.DocumentCommand;
import org.junit.jupiter.api.Test;

class TypingTest {
    @Test
    void commentsGoOnAtTheCommonIndentationAndComeOffAgain() {
        String code = "  if a {\r\n\r\n    b() // c\r\n  }";
        String commented = Typing.toggleComment(code);
        assertThat(commented).isEqualTo("  // if a {\r\n\r\n  //   b() // c\r\n  // }");
        assertThat(Typing.toggleComment(commented)).isEqualTo(code);
    }

    @Test
    void aClosingGoesBackOutOnceOnly() throws BadLocationException {
        assertThat(typed("", "a {\nloop forever\nb\nend loop\n}"))
                .isEqualTo("a {\n  loop forever\n    b\n  end loop\n}");
        assertThat(typed("  a {\n    b\n  ", "}")).isEqualTo("  a {\n    b\n  }");
    }

    private static String typed(String start, String keys) throws BadLocationException {
        Document document = new Document(start);
        for (String key : keys.split("")) {
            DocumentCommand command = new DocumentCommand() {};
            command.offset = document.getLength();
            command.text = key;
            new Typing("  ").customizeDocumentCommand(document, command);
            document.replace(command.offset, command.length, command.text);
        }
        return document.get();
    }
}
