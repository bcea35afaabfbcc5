package org.synclab.ui.editor.internal.text;

import org.synclab.ui.editor.internal.assist.Edit;

/** A repair that a problem offers. */
public interface Fix {
    /** What it is called in a list of fixes. */
    String name();

    /** The change to a text in which the problem now stands at that stretch. */
    Edit edit(String document, int offset, int length);

    /** Puts other text in the problem's place. */
    record Replacement(String text) implements Fix {
        @Override
        public String name() {
            return text.isBlank() ? "Remove it" : "Change to " + text.strip();
        }

        @Override
        public Edit edit(String document, int offset, int length) {
            return new Edit(offset, length, text);
        }
    }
}
