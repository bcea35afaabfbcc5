package org.synclab.workbench.internal.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.synclab.engine.Watcher;
import org.synclab.grading.Criterion;
import org.synclab.lab.Experiment;
import org.synclab.lab.Goal;
import org.synclab.lab.Judgement;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.RunService;

/**
 * What a student's files earn in a lab.
 *
 * @param texts the files that were judged, as they read then
 * @param sheets one for each of the lab's scenarios
 */
record Score(Handout lab, Map<Path, String> texts, List<Sheet> sheets) {
    /** How one scenario came out. */
    sealed interface Sheet {
        Path scenario();

        long points();

        long of();
    }

    /** Its lines have each been judged. */
    record Judged(Path scenario, Experiment experiment, List<Judgement> judgements) implements Sheet {
        @Override
        public long points() {
            return judgements.stream()
                    .filter(Judgement::passed)
                    .mapToLong(line -> line.goal().points())
                    .sum();
        }

        @Override
        public long of() {
            return experiment.goals().stream().mapToLong(Goal::points).sum();
        }
    }

    /** It earns nothing, because of those errors, or else for that reason. */
    record Refused(Path scenario, List<Criterion> criteria, List<Diagnostic> errors, String reason) implements Sheet {
        @Override
        public long points() {
            return 0;
        }

        @Override
        public long of() {
            return criteria.stream().mapToLong(Criterion::points).sum();
        }
    }

    /** Judges the editors' texts, and the disk's where there are none. Not for the UI thread. */
    static Score of(Handout lab, Map<Path, String> edited, RunService runs, Watcher watcher) {
        Map<Path, String> texts = textsOf(lab, edited);
        List<Sheet> sheets = new ArrayList<>();
        for (Path scenario : lab.scenarios()) {
            try {
                sheets.add(judge(lab, scenario, runs.load(new Draft(scenario, texts)), watcher));
            } catch (ScenarioException refused) {
                List<Diagnostic> errors = refused.diagnostics().stream()
                        .filter(Diagnostic::isError)
                        .toList();
                sheets.add(new Refused(scenario, lab.criteriaOf(scenario), errors, ""));
            }
        }
        return new Score(lab, texts, sheets);
    }

    /** The grader opens only the files that the lab asks for, so a solution that needs more earns nothing here either. */
    private static Sheet judge(Handout lab, Path scenario, Experiment experiment, Watcher watcher) {
        String extra = experiment.origin().sources().keySet().stream()
                .filter(name -> !name.equals(experiment.origin().file()))
                .filter(name ->
                        !lab.toHandIn().contains(scenario.resolveSibling(name).normalize()))
                .collect(Collectors.joining(", "));
        return extra.isEmpty()
                ? new Judged(scenario, experiment, experiment.judge(watcher))
                : new Refused(
                        scenario,
                        lab.criteriaOf(scenario),
                        List.of(),
                        "Your solution uses " + extra + ", which is not handed in.");
    }

    private static Map<Path, String> textsOf(Handout lab, Map<Path, String> edited) {
        Map<Path, String> texts = new HashMap<>();
        Draft draft = new Draft(lab.folder(), edited);
        lab.files().forEach(file -> draft.textOf(file).ifPresent(text -> texts.put(file, text)));
        return texts;
    }

    long points() {
        return sheets.stream().mapToLong(Sheet::points).sum();
    }

    long of() {
        return sheets.stream().mapToLong(Sheet::of).sum();
    }

    /** A file that reads differently by now. */
    Optional<Path> changed() {
        Map<Path, String> now = textsOf(lab, Editors.texts());
        return lab.files().stream()
                .filter(file -> !Objects.equals(now.get(file), texts.get(file)))
                .findFirst();
    }
}
