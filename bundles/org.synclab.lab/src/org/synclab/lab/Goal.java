package org.synclab.lab;

import org.synclab.model.Expectation;

/**
 * One {@code expect} line.
 *
 * @param syntax the line in the model
 * @param title its title, or else its text
 * @param line where it stands
 * @param points what it is worth; 1 unless it says otherwise
 * @param hint what to tell a student who fails it, or empty
 */
public record Goal(Expectation syntax, String title, int line, long points, String hint) {
    /** Whether it is about a check rather than runs. */
    public boolean isCheck() {
        return syntax.getMode() == org.synclab.model.Mode.CHECK;
    }
}
