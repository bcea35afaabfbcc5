package org.synclab.cli.internal.classroom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;
import org.synclab.charts.report.Story;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.grading.Assignment;
import org.synclab.grading.Audit;
import org.synclab.grading.Audit.Fate;
import org.synclab.grading.Audit.Mutant;
import org.synclab.grading.Auditor;
import org.synclab.grading.Criterion;
import org.synclab.grading.GradeStatus;
import org.synclab.grading.Intake;
import org.synclab.grading.Submission;
import org.synclab.lab.Shard;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Finds wrong solutions to which a lab gives full marks. */
@Command(name = "audit", description = "Tests a lab, by grading many small changes to your solution.")
public final class AuditCommand extends JsonTask {
    @Parameters(index = "0", paramLabel = "LAB", description = "The lab's folder.")
    private Path lab = Path.of("");

    @Parameters(index = "1", paramLabel = "SOLUTION", description = "Your solution: a file, a folder or a zip.")
    private Path solution = Path.of("");

    @Option(
            names = "--traces",
            paramLabel = "DIR",
            description = "Saves the failing run of each wrong solution with full marks in this folder.")
    private @Nullable Path traces;

    @Option(names = "--shard", paramLabel = "I/N", description = "Tries only the I-th of N parts of the changes.")
    private Shard shard = Shard.ALL;

    @Override
    public Integer call() throws IOException {
        if (traces instanceof Path folder && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal(folder, "--traces needs a folder, and this is a file");
        }
        Audit audit = audit(Assignment.read(lab));
        save(traces, Files::createDirectories);
        for (Mutant mutant : audit.with(Fate.ESCAPED)) {
            runOf(mutant).ifPresent(run -> save(traceOf(audit, mutant), file -> TraceFile.write(run, file)));
        }
        if (wantsJson()) {
            printJson(json(audit));
        } else {
            print(audit);
        }
        return audit.foundFault() ? FAULT : audit.isComplete() ? OK : UNDECIDED;
    }

    private Audit audit(Assignment assignment) throws IOException {
        if (!Files.exists(solution)) {
            throw Refusal.reading(solution, new NoSuchFileException(solution.toString()));
        }
        try (Intake intake = Intake.ofOne(solution, assignment)) {
            Submission files = intake.collect(intake.students().getFirst());
            if (assignment.studentFiles().size() == 1 && Files.isRegularFile(solution) && !isZip()) {
                // One that the instructor points at may have any name.
                Path file = files.folder()
                        .resolve(assignment.studentFiles().iterator().next());
                Files.createDirectories(file.resolveSibling(""));
                Files.write(file, Files.readAllBytes(solution));
            } else {
                for (Submission.Finding finding : files.findings()) {
                    if (finding.status() != GradeStatus.GRADED) {
                        throw new Refusal(solution, finding.note());
                    }
                }
            }
            return Auditor.audit(session().lab(), assignment, files.folder(), shard, session());
        }
    }

    private boolean isZip() {
        return solution.toString().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    private void print(Audit audit) {
        section(
                "The solution does not earn full marks, so nothing was changed in it:",
                audit.failed().stream()
                        .map(mark -> place(mark.criterion()) + ": " + mark.reason())
                        .toList());
        section(
                "The starter files earn:",
                audit.free().stream().map(AuditCommand::place).toList());
        section(
                "Room under maxStates:",
                PlainText.table("", audit.room().stream().map(AuditCommand::row).toList()));
        section(
                "Undecided, by a figure without a bound or far more states than the solution has:",
                changes(audit, Fate.UNDECIDED));
        section("Full marks, and no fault found at other sizes or seeds:", changes(audit, Fate.SURVIVED));
        section(
                "Full marks, but wrong:",
                audit.with(Fate.ESCAPED).stream()
                        .map(mutant -> tell(audit, mutant))
                        .toList());
        if (audit.failed().isEmpty()) {
            out().println((audit.isComplete()
                            ? ""
                            : "Stopped after " + audit.mutants().size() + " of ")
                    + audit.changes() + " changes: " + audit.with(Fate.CAUGHT).size() + " caught, "
                    + audit.with(Fate.INVALID).size() + " not compiling, "
                    + audit.with(Fate.UNDECIDED).size() + " undecided, "
                    + audit.with(Fate.SURVIVED).size() + " with no fault found, "
                    + audit.with(Fate.ESCAPED).size() + " wrong with full marks");
        }
    }

    private void section(String heading, List<String> items) {
        if (!items.isEmpty()) {
            out().println(heading);
            items.stream().flatMap(String::lines).forEach(line -> out().println("  " + line));
            out().println();
        }
    }

    private static List<String> changes(Audit audit, Fate fate) {
        return audit.with(fate).stream()
                .map(mutant -> mutant.mutation().toString())
                .toList();
    }

    private static List<String> row(Audit.Room room) {
        return List.of(
                place(room.criterion()),
                String.format(Locale.ROOT, "%,d of %,d states", room.states(), room.maxStates()),
                String.format(Locale.ROOT, "%,d times", room.factor())
                        + (room.isTight() ? "; allow " + Audit.Room.ADVISED : ""));
    }

    private static String place(Criterion criterion) {
        return criterion.scenario() + ":" + criterion.line() + ": " + criterion.title();
    }

    private String tell(Audit audit, Mutant mutant) {
        Audit.Gap gap = mutant.gap().orElseThrow();
        List<String> lines = new ArrayList<>(List.of("Add to " + gap.scenario() + ": " + gap.line(), gap.reason()));
        if (traceOf(audit, mutant) instanceof Path file) {
            lines.add("The run is saved as " + file + ".");
        } else {
            gap.run().ifPresent(run -> lines.addAll(PlainText.of(List.of(Story.of(run)))));
        }
        return mutant.mutation() + "\n" + String.join("\n", lines).indent(2);
    }

    private static Optional<Trace> runOf(Mutant mutant) {
        return mutant.gap().flatMap(Audit.Gap::run);
    }

    private @Nullable Path traceOf(Audit audit, Mutant mutant) {
        int number = audit.mutants().indexOf(mutant) * shard.count() + shard.index();
        return traces instanceof Path folder && runOf(mutant).isPresent()
                ? folder.resolve("change-" + number + ".trace")
                : null;
    }

    private Map<String, @Nullable Object> json(Audit audit) {
        return Output.object(
                "complete",
                audit.isComplete(),
                "failed",
                audit.failed().stream()
                        .map(mark -> json(mark.criterion(), "reason", mark.reason()))
                        .toList(),
                "starterEarns",
                audit.free().stream()
                        .map(line -> json(line, "points", line.points()))
                        .toList(),
                "room",
                audit.room().stream()
                        .map(room -> json(room.criterion(), "states", room.states(), "maxStates", room.maxStates()))
                        .toList(),
                "changes",
                audit.mutants().stream().map(mutant -> json(audit, mutant)).toList());
    }

    private static Map<String, @Nullable Object> json(Criterion criterion, @Nullable Object... more) {
        Map<String, @Nullable Object> object =
                Output.object("file", criterion.scenario(), "line", criterion.line(), "title", criterion.title());
        object.putAll(Output.object(more));
        return object;
    }

    private Map<String, @Nullable Object> json(Audit audit, Mutant mutant) {
        return Output.object(
                "file",
                mutant.mutation().span().source().name(),
                "line",
                mutant.mutation().span().line(),
                "change",
                mutant.mutation().words(),
                "fate",
                mutant.fate().name().toLowerCase(Locale.ROOT),
                "scenario",
                mutant.gap().map(Audit.Gap::scenario).orElse(null),
                "expectation",
                mutant.gap().map(Audit.Gap::line).orElse(null),
                "reason",
                mutant.gap().map(Audit.Gap::reason).orElse(null),
                "trace",
                traceOf(audit, mutant) instanceof Path file ? file.toString() : null);
    }
}
