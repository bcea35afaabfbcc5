package org.synclab.cli.internal.commands;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.report.PlainText;
import org.synclab.charts.report.Words;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.cli.internal.Timeout;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Stop;
import org.synclab.grading.Assignment;
import org.synclab.lab.Experiment;
import org.synclab.lab.JUnitReport;
import org.synclab.lab.Judgement;
import org.synclab.lab.Patience;
import org.synclab.lab.Shard;
import org.synclab.lab.Wording;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Judges the {@code expect} lines of files and folders. */
@Command(name = "test", description = "Judges the expect lines of scenarios, and of all scenarios in folders.")
public final class TestCommand extends JsonTask {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "Scenarios, or folders to search.")
    private List<Path> paths = new ArrayList<>();

    @Mixin
    private Defines defines = new Defines();

    @Option(names = "--junit", paramLabel = "OUT.xml", description = "Saves the results for a CI server.")
    private @Nullable Path junit;

    @Option(names = "--shard", paramLabel = "I/N", description = "Judges only the I-th of N parts of the files.")
    private Shard shard = Shard.ALL;

    @Option(names = "--traces", paramLabel = "DIR", description = "Saves the run behind each failure in this folder.")
    private @Nullable Path traces;

    @Mixin
    private Timeout timeout = new Timeout();

    private final Map<Judgement, Path> saved = new HashMap<>();

    /** A file's verdicts, or why it has none. */
    private record Result(Path file, List<Judgement> judgements, Optional<String> error, boolean skipped) {
        long points() {
            return judgements.stream()
                    .filter(Judgement::passed)
                    .mapToLong(judgement -> judgement.goal().points())
                    .sum();
        }
    }

    @Override
    public Integer call() {
        requireWritable(junit, paths.toArray(Path[]::new));
        if (traces instanceof Path folder && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new Refusal(folder, "--traces needs a folder, and this is a file");
        }
        Patience patience = new Patience(session(), timeout.duration());
        List<Result> results = new ArrayList<>();
        for (Path file : shard.of(paths.stream()
                .flatMap(path -> scenariosIn(path).stream())
                .distinct()
                .toList())) {
            results.add(patience.stop() instanceof Stop stop ? skip(file, stop.reason()) : judge(file, patience));
        }
        boolean stopped = patience.isCancelled();
        save(
                junit,
                path -> JUnitReport.write(
                        path, results.stream().map(TestCommand::suite).toList()));
        List<Judgement> all =
                results.stream().flatMap(result -> result.judgements().stream()).toList();
        long passed = all.stream().filter(Judgement::passed).count();
        long errors =
                results.stream().filter(result -> result.error().isPresent()).count();
        long points = results.stream().mapToLong(Result::points).sum();
        long of = results.stream().mapToLong(this::worth).sum();
        if (wantsJson()) {
            printJson(Output.object(
                    "passed",
                    passed,
                    "failed",
                    all.size() - passed,
                    "errors",
                    errors,
                    "points",
                    points,
                    "of",
                    of,
                    "files",
                    results.stream()
                            .map(result -> Output.object(
                                    "file",
                                    result.file().toString(),
                                    "error",
                                    result.error().isPresent() ? result.error().get() : null,
                                    "points",
                                    result.points(),
                                    "of",
                                    worth(result),
                                    "expectations",
                                    result.judgements().stream().map(this::json).toList()))
                            .toList()));
        } else {
            out().println(points + " of " + Words.count(of, "point"));
            out().println(passed + " passed, " + (all.size() - passed) + " failed"
                    + (errors == 0 ? "" : ", " + Words.count(errors, "file") + " with errors"));
        }
        if (all.isEmpty() && errors == 0 && shard.count() == 1) {
            err().println("synclab: warning: there is no expect line to judge");
        }
        if (results.stream().anyMatch(result -> result.error().isPresent() && !result.skipped())) {
            return BAD_INPUT;
        }
        if (all.stream().anyMatch(judgement -> stopped ? judgement.answer() == Answer.NO : !judgement.passed())) {
            return FAULT;
        }
        return errors > 0 || passed < all.size() ? UNDECIDED : OK;
    }

    /** A student's file that does not compile loses the points, rather than lowering the total. */
    private long worth(Result result) {
        return result.error().isPresent()
                ? Assignment.worth(result.file(), defines.values())
                : result.judgements().stream()
                        .mapToLong(judgement -> judgement.goal().points())
                        .sum();
    }

    private Map<String, @Nullable Object> json(Judgement judgement) {
        Map<String, @Nullable Object> json = Judgements.json(judgement);
        json.put("trace", saved.get(judgement) instanceof Path file ? file.toString() : null);
        return json;
    }

    private Result judge(Path file, Patience patience) {
        try {
            Experiment experiment = load(file, defines.values(), patience);
            int known = experiment.warnings().size();
            List<Judgement> judgements = patience.await(() -> experiment.judge(patience));
            experiment.warnings().stream().skip(known).forEach(warning -> err().println(warning.render()));
            judgements.forEach(judgement -> saveEvidence(file, judgement));
            if (!wantsJson() && !judgements.isEmpty()) {
                out().println(file);
                judgements.forEach(judgement -> print(experiment, judgement));
            }
            return new Result(file, judgements, Optional.empty(), false);
        } catch (ScenarioException | Refusal mistake) {
            err().println(mistake.getMessage());
            return new Result(file, List.of(), Optional.of(String.valueOf(mistake.getMessage())), false);
        } catch (Patience.Exhausted stuck) {
            return skip(file, String.valueOf(stuck.getMessage()));
        }
    }

    private Result skip(Path file, String why) {
        String message = file + ": not judged: " + why;
        err().println(message);
        return new Result(file, List.of(), Optional.of(message), true);
    }

    private void print(Experiment experiment, Judgement judgement) {
        PlainText.of(List.of(Wording.of(experiment, judgement, true))).forEach(out()::println);
        if (saved.get(judgement) instanceof Path file) {
            out().println("        The run is saved as " + file + ".");
        }
    }

    private void saveEvidence(Path scenario, Judgement judgement) {
        if (traces instanceof Path folder && judgement.evidence().orElse(null) instanceof Trace trace) {
            String stem = Refusal.stem(String.valueOf(scenario.getFileName())) + "-line-"
                    + judgement.goal().line();
            Path file = folder.resolve(stem + ".trace");
            for (int twin = 2; saved.containsValue(file); twin++) {
                file = folder.resolve(stem + "-" + twin + ".trace");
            }
            save(file, path -> {
                Files.createDirectories(folder);
                TraceFile.write(trace, path);
            });
            saved.put(judgement, file);
        }
    }

    private static List<Path> scenariosIn(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(path);
        }
        // Names that begin with a dot are the droppings of editors and archivers, such as macOS's ._ files.
        try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> found = files.filter(file -> file.toString().endsWith(".scenario")
                            && Files.isRegularFile(file)
                            && !file.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
            if (found.isEmpty()) {
                throw new Refusal(path, "there is no .scenario file in this folder");
            }
            return found;
        } catch (IOException | UncheckedIOException e) {
            throw new Refusal(path, "cannot search this folder: " + e.getMessage());
        }
    }

    private static JUnitReport.Suite suite(Result result) {
        return new JUnitReport.Suite(
                result.file().toString(),
                result.error()
                        .map(error ->
                                List.of(new JUnitReport.Case("the scenario loads", JUnitReport.Status.ERROR, error)))
                        .orElseGet(() -> result.judgements().stream()
                                .map(JUnitReport.Case::of)
                                .toList()));
    }
}
