package org.synclab.cli.internal.commands;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.Defines;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.lab.Experiment;
import org.synclab.lab.JUnitReport;
import org.synclab.lab.Judgement;
import org.synclab.lab.Shard;
import org.synclab.language.ScenarioException;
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

    /** A file's verdicts, or why it has none. */
    private record Result(Path file, List<Judgement> judgements, Optional<String> error) {}

    @Override
    public Integer call() {
        requireWritable(junit, paths.toArray(Path[]::new));
        List<Result> results = new ArrayList<>();
        for (Path file : shard.of(paths.stream()
                .flatMap(path -> scenariosIn(path).stream())
                .distinct()
                .toList())) {
            if (!session().isCancelled()) {
                results.add(judge(file));
            }
        }
        save(
                junit,
                path -> JUnitReport.write(
                        path, results.stream().map(TestCommand::suite).toList()));
        List<Judgement> all =
                results.stream().flatMap(result -> result.judgements().stream()).toList();
        long passed = all.stream().filter(Judgement::passed).count();
        long errors =
                results.stream().filter(result -> result.error().isPresent()).count();
        if (wantsJson()) {
            printJson(Output.object(
                    "passed",
                    passed,
                    "failed",
                    all.size() - passed,
                    "errors",
                    errors,
                    "files",
                    results.stream()
                            .map(result -> Output.object(
                                    "file",
                                    result.file().toString(),
                                    "error",
                                    result.error().isPresent() ? result.error().get() : null,
                                    "expectations",
                                    result.judgements().stream()
                                            .map(Judgements::json)
                                            .toList()))
                            .toList()));
        } else {
            out().println(passed + " passed, " + (all.size() - passed) + " failed"
                    + (errors == 0 ? "" : ", " + Output.count(errors, "file") + " with errors"));
        }
        if (all.isEmpty() && errors == 0 && shard.count() == 1) {
            err().println("synclab: warning: there is no expect line to judge");
        }
        return errors > 0 ? BAD_INPUT : passed < all.size() ? FAULT : session().isCancelled() ? UNDECIDED : OK;
    }

    private Result judge(Path file) {
        try {
            Experiment experiment = load(file, defines.values());
            int known = experiment.warnings().size();
            List<Judgement> judgements = experiment.judge(session());
            experiment.warnings().stream().skip(known).forEach(warning -> err().println(warning.render()));
            if (!wantsJson() && !judgements.isEmpty()) {
                out().println(file);
                judgements.forEach(judgement -> Judgements.print(out(), judgement));
            }
            return new Result(file, judgements, Optional.empty());
        } catch (ScenarioException | Refusal mistake) {
            err().println(mistake.getMessage());
            return new Result(file, List.of(), Optional.of(String.valueOf(mistake.getMessage())));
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
