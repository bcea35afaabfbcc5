package org.synclab.language.value;

/**
 * Stands in for a value that is not known, such as a verdict of a check that was cut short. It spreads through every
 * operator, except where the other side settles an {@code and} or an {@code or}.
 *
 * @param reason why the value is not known, as a clause for the user
 */
public record Undecided(String reason) {}
