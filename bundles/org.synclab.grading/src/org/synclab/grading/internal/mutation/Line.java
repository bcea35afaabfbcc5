package org.synclab.grading.internal.mutation;

import java.util.List;
import java.util.Optional;
import org.synclab.engine.Watcher;
import org.synclab.grading.Mutation;
import org.synclab.grading.internal.Sheet;
import org.synclab.lab.Experiment;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.Vocabulary;
import org.synclab.model.CheckSettings;
import org.synclab.model.Expectation;
import org.synclab.model.Setting;

/**
 * An {@code expect} line that can be judged by itself. Its scenario is changed as text, so that its traces replay.
 *
 * @param sheet the lab's scenario that it comes from
 * @param scenario that scenario, perhaps with a lower limit and a line more
 * @param index its place among the {@code expect} lines there
 */
public record Line(Sheet sheet, SourceText scenario, int index) {
    private static final String MAX_STATES = "maxStates";

    /** One of the lab's own. */
    public static Line of(Sheet sheet, int index) {
        return new Line(sheet, sheet.source(), index);
    }

    /** Throws a {@link org.synclab.language.ScenarioException} if those files have errors. */
    public Judgement judge(Lab lab, SourceProvider files, Watcher watcher) {
        Experiment experiment = lab.load(scenario, files, sheet.defines());
        return experiment.judge(List.of(experiment.goals().get(index)), watcher).getFirst();
    }

    /** How many states the lab allows one of its own lines. */
    public long maxStates() {
        return limit().map(limit -> ((Number) params().evaluate(limit.getValue())).longValue())
                .orElseGet(() -> Vocabulary.SETTINGS.get("check").stream()
                        .filter(setting -> setting.name().equals(MAX_STATES))
                        .mapToLong(setting -> Long.parseLong(setting.standard()))
                        .sum());
    }

    /** One of the lab's own lines, with another limit on states. */
    public Line within(long states) {
        String block = "check { " + MAX_STATES + " = " + states + " }";
        String text = limit().map(limit -> new Mutation(Positions.of(limit.getValue()), "" + states))
                .or(() ->
                        sheet.file().first(CheckSettings.class).map(empty -> new Mutation(Positions.of(empty), block)))
                .map(change -> change.result().text())
                .orElse(scenario.text() + "\n" + block);
        return new Line(sheet, new SourceText(sheet.name(), text), index);
    }

    /** A new line, at the end of this one's scenario. */
    Line followedBy(String line) {
        return new Line(
                sheet,
                new SourceText(sheet.name(), scenario.text() + "\n" + line + "\n"),
                sheet.criteria().size());
    }

    Expectation syntax() {
        return sheet.file().all(Expectation.class).get(index);
    }

    Params params() {
        return Params.of(sheet.file(), sheet.defines()).with(syntax().getOverrides());
    }

    private Optional<Setting> limit() {
        return sheet.file().all(CheckSettings.class).stream()
                .flatMap(block -> block.getSettings().stream())
                .filter(setting -> setting.getName().equals(MAX_STATES))
                .findFirst();
    }
}
