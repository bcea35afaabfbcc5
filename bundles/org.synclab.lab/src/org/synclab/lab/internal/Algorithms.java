package org.synclab.lab.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.compiler.AlgorithmCompiler;
import org.synclab.compiler.CompiledAlgorithm;
import org.synclab.compiler.JavaProblem;
import org.synclab.compiler.JavaSource;
import org.synclab.files.AtomicFiles;
import org.synclab.handlers.ProtocolAlgorithm;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.lab.Shipment;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.model.Algorithm;
import org.synclab.model.Expression;
import org.synclab.model.ProtocolDef;
import org.synclab.network.classes.JavaAlgorithm;

/** Finds the algorithm that a scenario names: a protocol or a Java file, which it compiles, or an installed one. */
public final class Algorithms {
    private static final int VERSIONS_KEPT = 16;

    private final Catalog catalog;
    private final SequencedMap<SourceText, CompiledAlgorithm> compiled = new LinkedHashMap<>();

    /** Looks in that catalog. */
    public Algorithms(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Whether an algorithm's id is the name of a Java file. */
    public static boolean isJavaFile(String id) {
        return id.endsWith(".java");
    }

    /** The algorithm of that block. None of its code runs. */
    public AlgorithmInfo resolve(
            ScenarioFile file, Algorithm block, Params params, SourceProvider provider, Diagnostics warnings) {
        Expression where = block.getId();
        String id = new Constant(where, params.evaluate(where), "the algorithm").text();
        if (isJavaFile(id)) {
            return fromFile(id, where, provider, warnings);
        }
        if (file.protocol(id).orElse(null) instanceof ProtocolDef protocol) {
            String kind = protocol.getKind();
            if (kind != null
                    && catalog.siteBases().stream().map(Shipment::kindOf).noneMatch(kind::equals)) {
                refuseIfOffered(
                        protocol,
                        "the kind '" + kind + "'",
                        offer -> offer.kinds().contains(kind));
            }
            ProtocolAlgorithm algorithm = new ProtocolAlgorithm(file, params, protocol, catalog.siteBases(), false);
            algorithm.warnings().forEach(warnings::add);
            return new AlgorithmInfo(algorithm, "", "");
        }
        if (catalog.find(id).isEmpty()) {
            refuseIfOffered(
                    where,
                    "the algorithm '" + id + "'",
                    offer -> offer.algorithms().contains(id));
        }
        return catalog.find(id).orElseThrow(() -> new ScenarioException(unknown(file, id, where)));
    }

    private void refuseIfOffered(EObject where, String what, Predicate<Catalog.Offer> has) {
        String advice = catalog.whereToGet(has);
        if (!advice.isEmpty()) {
            throw new ScenarioException(
                    Diagnostic.error(Positions.ofName(where), what + " " + advice + brokenPlugins()));
        }
    }

    private Diagnostic unknown(ScenarioFile file, String id, Expression where) {
        Diagnostic unknown = Diagnostic.unknown(
                where,
                "algorithm",
                id,
                Stream.concat(
                                file.protocols().stream().map(ProtocolDef::getName),
                                catalog.algorithms().stream().map(AlgorithmInfo::id))
                        .toList());
        return new Diagnostic(
                unknown.severity(), unknown.span(), unknown.message() + brokenPlugins(), unknown.replacement());
    }

    /** Nobody knows which algorithms and base classes a broken plugin would have brought, so each is a suspect. */
    private String brokenPlugins() {
        return catalog.refusals().stream()
                .map(refusal -> " (the plugin " + refusal.plugin() + " failed to load: " + refusal.reason() + ")")
                .collect(Collectors.joining());
    }

    private AlgorithmInfo fromFile(String path, Expression where, SourceProvider provider, Diagnostics warnings) {
        SourceText source;
        try {
            source = provider.open(Positions.of(where).source(), path);
        } catch (IOException e) {
            throw new ScenarioException(Diagnostic.error(where, "cannot read " + path + ": " + AtomicFiles.reason(e)));
        }
        CompiledAlgorithm result = compile(source, path);
        if (!result.succeeded()) {
            refuseIfOffered(
                    where,
                    "the base class of " + path,
                    offer -> offer.bases().stream()
                            .anyMatch(base -> Pattern.compile(
                                            "extends\\s+([\\w.]+\\.)?" + Pattern.quote(base) + "\\s*\\{")
                                    .matcher(source.text())
                                    .find()));
            List<Diagnostic> errors = new ArrayList<>();
            for (JavaProblem problem : result.problems()) {
                if (problem.error()) {
                    int offset = Math.clamp(problem.offset(), 0, source.text().length());
                    errors.add(Diagnostic.error(
                            new Span(
                                    source,
                                    offset,
                                    Math.clamp(
                                            problem.length(), 0, source.text().length() - offset)),
                            problem.message()));
                }
            }
            errors.add(Diagnostic.error(
                    where,
                    path + " has " + (errors.size() == 1 ? "an error" : errors.size() + " errors") + brokenPlugins()));
            throw new ScenarioException(errors);
        }
        try {
            JavaAlgorithm algorithm = new JavaAlgorithm(result.load(), false);
            algorithm
                    .ignoredOptions()
                    .forEach(
                            option -> warnings.add(
                                    Diagnostic.warning(
                                            where,
                                            path + " declares the option '" + option
                                                    + "' anew, which is ignored, since only an installed algorithm may; set it in the scenario")));
            return new AlgorithmInfo(algorithm, "", "");
        } catch (IllegalArgumentException improper) {
            throw new ScenarioException(Diagnostic.error(where, String.valueOf(improper.getMessage())));
        }
    }

    private synchronized CompiledAlgorithm compile(SourceText source, String path) {
        if (compiled.size() > VERSIONS_KEPT) {
            compiled.pollFirstEntry();
        }
        return compiled.computeIfAbsent(
                source,
                text -> new AlgorithmCompiler(catalog.siteBases())
                        .compile(new JavaSource(Sources.fileName(path), text.text())));
    }
}
