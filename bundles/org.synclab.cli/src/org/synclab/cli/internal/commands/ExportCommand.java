package org.synclab.cli.internal.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Exports;
import org.synclab.charts.Extract;
import org.synclab.charts.Format;
import org.synclab.charts.Moments;
import org.synclab.charts.Picture;
import org.synclab.charts.Structures;
import org.synclab.charts.diagram.Clock;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.cli.internal.JsonTask;
import org.synclab.cli.internal.Output;
import org.synclab.cli.internal.Refusal;
import org.synclab.lab.Lab;
import org.synclab.trace.Trace;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a trace in another format. */
@Command(
        name = "export",
        description = "Writes a trace as a diagram, a page, its steps in words, a table or a ShiViz log.")
public final class ExportCommand extends JsonTask {
    private static final Pattern RANGE = Pattern.compile("\\s*(\\d{1,9})?\\s*(?:(\\.\\.|-)\\s*(\\d{1,9})?)?\\s*");
    private static final int MAX_NAMED = 40;

    @Parameters(index = "0", paramLabel = "TRACE", description = "The trace.")
    private Path file = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "OUT",
            description =
                    "By its ending: .svg, .png or .tex diagram, .html report, .md steps and variables, .csv events, .log for ShiViz.")
    private Path output = Path.of("");

    @Option(
            names = "--steps",
            paramLabel = "A..B",
            description = "Only these steps, as in 3..7, ..7, 3.. or 5. Step 0 is the start.")
    private @Nullable String steps;

    @Option(
            names = "--lifelines",
            paramLabel = "NAME",
            split = ",(?![^(]*\\))",
            splitSynopsisLabel = ",",
            description = "Only these sites or processes, by name or number.")
    private List<String> lifelines = new ArrayList<>();

    @Option(
            names = "--clock",
            paramLabel = "NAME",
            description =
                    "What stands under the events: a variable, lamport, vector or none. Default: the algorithm's own clock, or else lamport.")
    private @Nullable String clock;

    @Option(
            names = "--structure",
            paramLabel = "STEP",
            description = "Draws the structure after that step instead of the diagram.")
    private @Nullable Integer structure;

    @Option(names = "--interactive", description = "Makes the .html a page on which one steps through the run.")
    private boolean interactive;

    @Option(
            names = "--run-java",
            description = "Lets Java that is embedded in the trace run, which its variables need.")
    private boolean runsJava;

    @Override
    public Integer call() {
        requireWritable(output, file);
        Format format = format();
        Trace trace = open(file);
        Moments moments = Moments.onDemand(() -> session().lab().inspect(trace, runsJava));
        String remedy = Lab.embedsJava(trace.origin()) && !runsJava ? " If you trust it, add --run-java." : "";
        Extract whole = Extract.whole(trace, moments);
        untilCancelled().await(() -> {
            if (structure instanceof Integer step) {
                Picture picture = Structures.after(
                                trace, part(whole, step, step).lastStep(), moments)
                        .orElseThrow(() -> new Refusal(file, moments.whyNot() + remedy));
                save(output, picture::write);
            } else {
                Extract extract = withClock(withLifelines(withSteps(whole)), remedy);
                save(
                        output,
                        path -> Exports.write(extract, format, path)
                                .ifPresent(omitted -> err().println(path + ": warning: " + omitted
                                        + (format == Format.MARKDOWN || interactive ? remedy : ""))));
            }
            return output;
        });
        if (wantsJson()) {
            printJson(Output.object("written", output.toString()));
        }
        return OK;
    }

    /** Refuses every option that would have no effect. */
    private Format format() {
        Format format;
        try {
            format = Format.of(output);
        } catch (IllegalArgumentException unknown) {
            throw new Refusal(String.valueOf(unknown.getMessage()));
        }
        boolean isPart = steps != null || !lifelines.isEmpty();
        require(!interactive || format == Format.REPORT, "--interactive writes a page, whose name must end in .html");
        require(
                structure == null || format.isPicture(),
                "--structure writes a picture, whose name must end in .svg, .png or .tex");
        require(
                structure == null || !isPart && clock == null,
                "--structure draws one whole state, and takes no --steps, --lifelines or --clock");
        require(clock == null || format.hasDiagram(), "this format has no diagram, and so takes no --clock");
        require(
                !isPart || format.takesParts(),
                "ShiViz needs the whole run, so its log takes no --steps or --lifelines");
        return interactive ? Format.INTERACTIVE : format;
    }

    private void require(boolean condition, String problem) {
        if (!condition) {
            throw new Refusal(output, problem);
        }
    }

    private Extract withSteps(Extract whole) {
        if (!(steps instanceof String text)) {
            return whole;
        }
        Matcher range = RANGE.matcher(text);
        if (text.isBlank() || !range.matches()) {
            throw new Refusal("--steps takes a range such as 3..7, ..7 or 3.., not '" + text + "'");
        }
        int first = range.group(1) == null ? 0 : Integer.parseInt(range.group(1));
        return part(
                whole,
                first,
                range.group(2) == null
                        ? first
                        : range.group(3) == null ? whole.lastStep() : Integer.parseInt(range.group(3)));
    }

    private Extract part(Extract whole, int first, int last) {
        try {
            return whole.steps(first, last);
        } catch (IllegalArgumentException beyond) {
            throw new Refusal(file, String.valueOf(beyond.getMessage()));
        }
    }

    private Extract withLifelines(Extract extract) {
        if (lifelines.isEmpty()) {
            return extract;
        }
        List<String> names = extract.trace().lifelines();
        // Lifeline 0 stays, since it is what the others meet through.
        List<String> actors = names.subList(1, names.size());
        Set<String> hidden = new HashSet<>(actors);
        for (String given : lifelines) {
            String wanted = given.replace(" ", "");
            hidden.remove(IntStream.range(0, names.size())
                    .filter(i -> wanted.equals(Integer.toString(i))
                            || wanted.equals(names.get(i).replace(" ", "")))
                    .mapToObj(names::get)
                    .findFirst()
                    .orElseThrow(() ->
                            new Refusal(file, "it has no lifeline '" + given.strip() + "'; it has " + listed(actors))));
        }
        DiagramOptions options = extract.options();
        return extract.with(options.hiding(hidden, options.hiddenTypes(), options.hiddenKinds()));
    }

    private Extract withClock(Extract extract, String remedy) {
        Clock chosen = clock instanceof String word ? Clock.named(word) : Clock.OWN;
        if (chosen.isVariable()) {
            List<String> variables = extract.variables();
            if (!variables.contains(chosen.name())) {
                throw new Refusal(
                        file,
                        variables.isEmpty()
                                        && !extract.trace().steps().isEmpty()
                                        && extract.moments()
                                                .sceneAfter(extract.firstStep())
                                                .isEmpty()
                                ? extract.moments().whyNot() + remedy
                                : "it has no variable '" + chosen.name() + "'; --clock takes "
                                        + listed(Stream.concat(
                                                        Stream.of("lamport", "vector", "none"), variables.stream())
                                                .toList()));
            }
        } else if (chosen.equals(Clock.VECTOR) && extract.trace().lifelines().size() > Diagram.MAX_VECTOR_WIDTH + 1) {
            throw new Refusal(file, "vector clocks are drawn for up to " + Diagram.MAX_VECTOR_WIDTH + " lifelines");
        }
        return extract.with(extract.options().withClock(chosen));
    }

    private static String listed(List<String> names) {
        return names.stream()
                .limit(MAX_NAMED)
                .collect(Collectors.joining(", ", "", names.size() > MAX_NAMED ? ", …" : ""));
    }
}
