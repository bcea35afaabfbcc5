package org.synclab.grading;

/**
 * One {@code expect} line of a lab.
 *
 * @param scenario its file's path within the lab, with slashes
 * @param line where it stands
 * @param title its title, or else its text
 * @param points what it is worth
 * @param hint what to tell a student who fails it, or empty
 */
public record Criterion(String scenario, int line, String title, long points, String hint) {
    /** Whether its scenario is kept from students. */
    public boolean isHidden() {
        return Assignment.isHidden(scenario);
    }
}
