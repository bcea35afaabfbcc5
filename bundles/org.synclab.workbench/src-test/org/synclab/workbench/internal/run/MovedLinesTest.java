package org.synclab.workbench.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MovedLinesTest {
    private static final String THEN = "a\nout(x)\nb\nout(x)\nc";

    @Test
    void followsALinePastInsertionsAndRemovals() {
        assertThat(MovedLines.find(THEN, THEN, 4)).hasValue(4);
        assertThat(MovedLines.find(THEN, "new\nnew\n" + THEN, 2)).hasValue(4);
        assertThat(MovedLines.find(THEN, "  out(x)\r\nb\r\nnew\r\nnew\r\nout(x)\r\nc", 4))
                .hasValue(5);
    }

    @Test
    void doesNotTakeATwinForALineThatWasChanged() {
        assertThat(MovedLines.find(THEN, "a\nout(y)\nb\nout(x)\nc", 2)).isEmpty();
        assertThat(MovedLines.find(THEN, THEN, 6)).isEmpty();
    }
}
