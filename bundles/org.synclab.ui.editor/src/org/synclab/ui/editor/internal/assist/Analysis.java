package org.synclab.ui.editor.internal.assist;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.synclab.handlers.Words;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Lab;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Syntax;
import org.synclab.model.ProtocolDef;
import org.synclab.protocol.Option;

/**
 * All that is known about one version of a scenario's text.
 *
 * @param diagnostics the text's own, and those that need the installed algorithms
 * @param bases what each installed kind, or each of its roles, offers a protocol
 * @param algorithm the one that the scenario names, if it can be found
 */
public record Analysis(
        ScenarioFile file,
        List<Diagnostic> diagnostics,
        List<AlgorithmInfo> installed,
        List<Words> bases,
        Optional<AlgorithmInfo> algorithm) {

    /** Analyses a text. */
    public static Analysis of(Lab lab, SourceText source, SourceProvider provider) {
        ScenarioFile file = ScenarioFile.parse(source, provider);
        return new Analysis(
                file,
                file.hasErrors() ? file.diagnostics() : lab.validate(source, provider),
                lab.catalog().algorithms(),
                lab.catalog().siteBases().stream().map(Words::of).toList(),
                lab.algorithmOf(file, provider));
    }

    /** What is known about a slightly different text, whose diagnostics are not. */
    public Analysis with(ScenarioFile changed) {
        return new Analysis(changed, List.of(), installed, bases, algorithm);
    }

    /** The scenario's text. */
    public String text() {
        return file.source().text();
    }

    /** What a protocol of that kind is offered: in that role if the kind has it, and otherwise in any. */
    List<Words> basesOf(Optional<String> kind, String role) {
        List<Words> all = bases.stream()
                .filter(words -> words.kind().id().equals(kind.orElse("network")))
                .toList();
        List<Words> own =
                all.stream().filter(words -> words.role().equals(role)).toList();
        return own.isEmpty() ? all : own;
    }

    /** The protocol that the scenario runs, if it runs one that it declares or uses. */
    Optional<ProtocolDef> protocol() {
        return Declarations.protocolRunBy(file);
    }

    /** The value that a setting has here, if it is given and can be worked out. */
    public Optional<Object> settingValue(String keyword, String name) {
        try {
            return Edits.setting(file, keyword, name)
                    .map(setting -> Params.of(file).evaluate(setting.getValue()));
        } catch (ScenarioException e) {
            // The mistake is among the diagnostics.
            return Optional.empty();
        }
    }

    /** The first diagnostic within an object of this file, errors before warnings. */
    public Optional<Diagnostic> diagnosticIn(EObject object) {
        Span span = Positions.of(object);
        return diagnostics.stream()
                .filter(each -> each.file().equals(span.source().name())
                        && span.touches(each.span().offset()))
                .min(Comparator.comparing(Diagnostic::severity));
    }

    /** The value that an option has here, given or by default, if it can be worked out. */
    public Optional<Object> optionValue(String name) {
        try {
            Params params = Params.of(file);
            Map<String, Object> options = new HashMap<>();
            for (Option option : algorithm.map(AlgorithmInfo::options).orElse(List.of())) {
                Object value = Edits.setting(file, "algorithm", option.name())
                        .map(setting -> params.evaluate(setting.getValue()))
                        .orElseGet(() -> Params.evaluate(Syntax.expression(option.byDefault()), options));
                if (option.name().equals(name)) {
                    return Optional.of(value);
                }
                options.put(option.name(), value);
            }
            return Optional.empty();
        } catch (ScenarioException e) {
            // The mistake is among the diagnostics.
            return Optional.empty();
        }
    }
}
