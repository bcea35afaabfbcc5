package org.synclab.ui.views;

import java.nio.file.Path;

/**
 * The scenario that the user is working on.
 *
 * @param file where it is, for the files that it names
 * @param text its text in the editor, saved or not
 */
public record OpenScenario(Path file, String text) {}
