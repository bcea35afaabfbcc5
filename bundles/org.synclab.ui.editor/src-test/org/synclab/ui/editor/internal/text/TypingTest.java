package org.synclab.ui.editor.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypingTest {
    @Test
    void commentsGoOnAtTheCommonIndentationAndComeOffAgain() {
        String code = "  if a {\r\n\r\n    b() // c\r\n  }";
        String commented = Typing.toggleComment(code);
        assertThat(commented).isEqualTo("  // if a {\r\n\r\n  //   b() // c\r\n  // }");
        assertThat(Typing.toggleComment(commented)).isEqualTo(code);
    }
}
