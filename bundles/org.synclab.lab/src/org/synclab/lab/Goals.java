package org.synclab.lab;

import java.util.List;
import org.synclab.lab.internal.Judge;
import org.synclab.language.Params;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Expectation;

/** Reads the {@code expect} lines of a scenario that need not be able to run, as when a student's file is missing. */
public final class Goals {
    private Goals() {}

    /** The file's goals, in order. */
    public static List<Goal> of(ScenarioFile file, Params params) {
        return file.all(Expectation.class).stream()
                .map(line -> Judge.goalOf(line, params))
                .toList();
    }
}
