package org.synclab.grading;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Watcher;
import org.synclab.grading.Audit.Fate;
import org.synclab.grading.Audit.Mutant;
import org.synclab.grading.internal.Sheet;
import org.synclab.grading.internal.SubmittedFiles;
import org.synclab.grading.internal.Terms;
import org.synclab.grading.internal.mutation.JavaMutations;
import org.synclab.grading.internal.mutation.Line;
import org.synclab.grading.internal.mutation.Probe;
import org.synclab.grading.internal.mutation.ScenarioMutations;
import org.synclab.lab.Judgement;
import org.synclab.lab.Lab;
import org.synclab.lab.Shard;
import org.synclab.language.ScenarioException;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;

/** Tests a lab, by grading many small changes to its instructor's solution. All of it runs in this process. */
public final class Auditor {
    /** A mutant's check ends at so many times the solution's states, and never before {@link #FEWEST_STATES}. */
    private static final int GROWTH = 10;

    private static final int FEWEST_STATES = 20_000;

    private final Lab lab;
    private final Assignment assignment;
    private final SubmittedFiles solution;
    private final Watcher watcher;
    private final List<Line> lines = new ArrayList<>();
    private final List<Trial> trials = new ArrayList<>();
    private final List<Mark> failed = new ArrayList<>();
    private final List<Audit.Room> room = new ArrayList<>();
    private @Nullable List<Probe> probes;

    /** A line as mutants meet it. The order of trials changes no fate, so the clock may choose it. */
    private static final class Trial {
        final Line line;
        long nanos;
        int catches;

        Trial(Line line, long nanos) {
            this.line = line;
            this.nanos = nanos;
        }

        long costOfACatch() {
            return nanos / (catches + 1);
        }
    }

    private Auditor(Lab lab, Assignment assignment, Path solution, Watcher watcher) {
        this.lab = lab;
        this.assignment = assignment;
        this.solution = new SubmittedFiles(solution, assignment.studentFiles());
        this.watcher = watcher;
    }

    /**
     * Audits the lab. If the watcher cancels, the result has the mutants so far.
     *
     * @param solution a folder with the files that students hand in
     * @param shard the part of the changes to try
     * @throws ScenarioException if the solution has errors
     */
    public static Audit audit(Lab lab, Assignment assignment, Path solution, Shard shard, Watcher watcher)
            throws IOException {
        return new Auditor(lab, assignment, solution, watcher).audit(shard);
    }

    private Audit audit(Shard shard) throws IOException {
        List<Mutation> mutations = shard.of(mutations());
        List<Criterion> free = new ArrayList<>();
        List<Mutant> mutants = new ArrayList<>();
        try {
            SourceProvider starters = new SubmittedFiles(assignment.folder(), solution.wanted());
            for (Sheet sheet : assignment.sheets()) {
                new Terms(lab, sheet, starters).impose(solution);
                List<Criterion> criteria = sheet.criteria();
                for (int i = 0; i < criteria.size(); i++) {
                    watcher.progress("judging " + criteria.get(i).title(), Double.NaN);
                    measure(Line.of(sheet, i), criteria.get(i));
                    if (criteria.get(i).points() > 0 && passes(Line.of(sheet, i), starters)) {
                        free.add(criteria.get(i));
                    }
                }
            }
            for (Mutation mutation : failed.isEmpty() ? mutations : List.<Mutation>of()) {
                watcher.progress(
                        "change " + (mutants.size() + 1) + " of " + mutations.size(),
                        mutants.size() / (double) mutations.size());
                mutants.add(examine(mutation));
            }
        } catch (CancellationException stopped) {
            // What was judged before still holds.
        }
        return new Audit(List.copyOf(failed), List.copyOf(free), List.copyOf(room), mutations.size(), mutants);
    }

    private List<Mutation> mutations() throws IOException {
        List<Mutation> mutations = new ArrayList<>();
        for (String file : solution.wanted()) {
            SourceText source = solution.read(file);
            mutations.addAll(file.endsWith(".java") ? JavaMutations.of(source) : ScenarioMutations.of(source));
        }
        return mutations;
    }

    /** Judges the solution itself, and learns what the line costs. */
    private void measure(Line line, Criterion criterion) {
        long start = System.nanoTime();
        Judgement judgement = judge(line, solution);
        if (!judgement.passed()) {
            failed.add(new Mark(criterion, Examiner.resultOf(judgement), judgement.reason()));
            return;
        }
        long limit = line.maxStates();
        if (judgement.goal().isCheck()) {
            room.add(new Audit.Room(criterion, judgement.states(), limit));
        }
        lines.add(line);
        if (criterion.points() > 0) {
            long states = Math.min(limit, Math.max(FEWEST_STATES, (long) GROWTH * judgement.states()));
            trials.add(new Trial(line.within(states), System.nanoTime() - start));
        }
    }

    private Mutant examine(Mutation mutation) {
        SourceText changed = mutation.result();
        SourceProvider files = (from, path) -> {
            SourceText file = solution.open(from, path);
            return file.name().equals(changed.name()) ? changed : file;
        };
        Fate fate = fateOf(files);
        Optional<Audit.Gap> gap = fate == Fate.SURVIVED ? gapFor(files) : Optional.empty();
        return new Mutant(mutation, gap.isPresent() ? Fate.ESCAPED : fate, gap);
    }

    private Fate fateOf(SourceProvider files) {
        trials.sort(Comparator.comparingLong(Trial::costOfACatch));
        Fate fate = Fate.SURVIVED;
        for (Trial trial : trials) {
            long start = System.nanoTime();
            Judgement judgement;
            try {
                judgement = judge(trial.line, files);
            } catch (ScenarioException refused) {
                return Fate.INVALID;
            }
            trial.nanos += System.nanoTime() - start;
            if (fails(judgement)) {
                trial.catches++;
                return Fate.CAUGHT;
            }
            fate = judgement.isOpen() ? Fate.UNDECIDED : fate;
        }
        return fate;
    }

    private Optional<Audit.Gap> gapFor(SourceProvider files) {
        List<Probe> known = probes;
        if (known == null) {
            probes = known = Probe.around(lines, line -> passes(line, solution));
        }
        for (Probe probe : known) {
            String scenario = probe.line().sheet().name();
            try {
                Judgement judgement = judge(probe.line(), files);
                if (fails(judgement)) {
                    return Optional.of(new Audit.Gap(scenario, probe.text(), judgement.reason(), judgement.evidence()));
                }
            } catch (ScenarioException refused) {
                return Optional.of(new Audit.Gap(scenario, probe.text(), Examiner.errors(refused), Optional.empty()));
            }
        }
        return Optional.empty();
    }

    private static boolean fails(Judgement judgement) {
        return !judgement.passed() && !judgement.isOpen();
    }

    private boolean passes(Line line, SourceProvider files) {
        try {
            return judge(line, files).passed();
        } catch (ScenarioException refused) {
            return false;
        }
    }

    private Judgement judge(Line line, SourceProvider files) {
        Judgement judgement = line.judge(lab, files, watcher.quiet());
        if (watcher.isCancelled()) {
            throw new CancellationException();
        }
        return judgement;
    }
}
