package org.synclab.cli.internal.commands;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.language.Names;
import org.synclab.language.ScenarioException;
import org.synclab.language.Syntax;
import org.synclab.language.value.Values;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Option;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Lists the installed algorithms. */
@Command(name = "algorithms", description = "Lists the installed algorithms and their options.")
public final class AlgorithmsCommand extends JsonTask {
    @Parameters(paramLabel = "ID", arity = "0..1", description = "Describes only this one, in full.")
    private @Nullable String id;

    @CommandLine.Option(names = "--source", description = "Prints that algorithm's source, to read or to copy.")
    private boolean source;

    @Override
    public Integer call() throws IOException {
        Catalog catalog = session().lab().catalog();
        catalog.refusals()
                .forEach(refusal -> err().println("synclab: warning: the plugin " + refusal.plugin() + " is left out: "
                        + refusal.reason()));
        List<AlgorithmInfo> listed = catalog.algorithms();
        if (id instanceof String wanted) {
            List<String> known = listed.stream().map(AlgorithmInfo::id).toList();
            listed = List.of(catalog.find(wanted).orElseThrow(() -> {
                String advice = catalog.whereToGet(offer -> offer.algorithms().contains(wanted));
                return new Refusal(
                        advice.isEmpty()
                                ? "unknown algorithm '" + wanted + "'" + Names.didYouMean(wanted, known)
                                : "the algorithm '" + wanted + "' " + advice);
            }));
        }
        if (source) {
            if (id == null || wantsJson()) {
                throw new Refusal("--source needs an algorithm's id, and no --json");
            }
            out().print(listed.getFirst()
                    .source()
                    .orElseThrow(() -> new Refusal("the plugin of '" + id + "' ships no source")));
        } else if (wantsJson()) {
            printJson(listed.stream().map(AlgorithmsCommand::json).toList());
        } else if (id != null) {
            describe(listed.getFirst());
        } else {
            listed.stream()
                    .collect(Collectors.groupingBy(
                            algorithm -> algorithm.kind().title(), LinkedHashMap::new, Collectors.toList()))
                    .forEach(this::list);
            out().println("'synclab algorithms ID' says more about one.");
        }
        return OK;
    }

    /** The options that all algorithms of a kind share stand once. */
    private void list(String kind, List<AlgorithmInfo> algorithms) {
        List<Option> shared = algorithms.getFirst().options().stream()
                .filter(option -> algorithms.stream()
                                        .filter(other -> other.options().contains(option))
                                        .count()
                                * 2
                        > algorithms.size())
                .toList();
        out().println(kind);
        List<List<String>> rows = new ArrayList<>();
        for (AlgorithmInfo algorithm : algorithms) {
            rows.add(List.of(algorithm.id(), algorithm.title() + (algorithm.isWrong() ? " (WRONG on purpose)" : "")));
            algorithm.options().stream()
                    .filter(option -> !shared.contains(option))
                    .forEach(option -> rows.add(List.of("", "  " + option.name() + " = " + option.byDefault())));
        }
        Output.table(out(), "  ", rows);
        out().println("  Options:");
        Output.table(
                out(),
                "    ",
                shared.stream()
                        .map(option -> List.of(option.name() + " = " + option.byDefault(), option.description()))
                        .toList());
        out().println();
    }

    private void describe(AlgorithmInfo algorithm) {
        out().println(algorithm.id() + ": " + algorithm.title());
        out().println(algorithm.description());
        Output.table(
                out(),
                "  ",
                Stream.of(
                                List.of("WRONG", algorithm.flaw()),
                                List.of("cost", algorithm.cost()),
                                List.of("assumes", String.join("; ", assumptions(algorithm))),
                                List.of("messages", String.join(", ", algorithm.messageTypes())))
                        .filter(row -> !row.getLast().isEmpty())
                        .toList());
        out().println("Options:");
        for (Option option : algorithm.options()) {
            out().println("  " + option.name() + " = " + option.byDefault() + "  (" + AlgorithmInfo.accepted(option)
                    + ")");
            out().println("      " + option.description());
        }
    }

    private static List<String> assumptions(AlgorithmInfo algorithm) {
        return algorithm.assumes().stream().map(Assumption::statement).toList();
    }

    private static Map<String, @Nullable Object> json(AlgorithmInfo algorithm) {
        return Output.object(
                "id", algorithm.id(),
                "title", algorithm.title(),
                "kind", algorithm.kind().id(),
                "description", algorithm.description(),
                "cost", algorithm.cost(),
                "assumes", assumptions(algorithm),
                "wrong", algorithm.isWrong(),
                "flaw", algorithm.flaw(),
                "plugin", algorithm.plugin(),
                "options",
                        algorithm.options().stream()
                                .map(option -> Output.object(
                                        "name",
                                        option.name(),
                                        "default",
                                        standard(option),
                                        "type",
                                        AlgorithmInfo.accepted(option),
                                        "choices",
                                        List.of(option.choices()),
                                        "description",
                                        option.description()))
                                .toList());
    }

    /** A literal as its value, and anything else as it is written. */
    private static Object standard(Option option) {
        try {
            return Values.ofLiteral(Syntax.expression(option.byDefault())) instanceof Object value
                    ? value
                    : option.byDefault();
        } catch (ScenarioException unreadable) {
            return option.byDefault();
        }
    }
}
