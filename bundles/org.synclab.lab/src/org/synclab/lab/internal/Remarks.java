package org.synclab.lab.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.synclab.lab.Experiment;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.model.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Review;

/** Collects what a referee and an algorithm say about the options. */
public final class Remarks implements Review {
    final List<Diagnostic> diagnostics = new ArrayList<>();
    final Set<Assumption> assumptions = EnumSet.noneOf(Assumption.class);

    private final Algorithm block;
    private final Map<String, String> facts = new LinkedHashMap<>();
    private Optional<Experiment.Cost> theory = Optional.empty();

    Remarks(Algorithm block) {
        this.block = block;
    }

    /** What follows from the options, by name. */
    public Map<String, String> facts() {
        return Collections.unmodifiableMap(facts);
    }

    /** The theoretical cost. */
    public Optional<Experiment.Cost> theory() {
        return theory;
    }

    @Override
    public void error(String option, String message) {
        diagnostics.add(Diagnostic.error(OptionValues.place(block, option), message));
    }

    @Override
    public void warn(String option, String message) {
        diagnostics.add(Diagnostic.warning(OptionValues.place(block, option), message));
    }

    @Override
    public void ignore(String option, String reason) {
        if (OptionValues.given(block, option).isPresent()) {
            warn(option, "'" + option + "' has no effect, because " + reason);
        }
    }

    @Override
    public void assume(Assumption assumption) {
        assumptions.add(assumption);
    }

    @Override
    public void fact(String name, String value) {
        facts.put(name, value);
    }

    @Override
    public void cost(double least, double most) {
        theory = Optional.of(new Experiment.Cost(least, most));
    }

    void throwIfRefused() {
        if (diagnostics.stream().anyMatch(Diagnostic::isError)) {
            throw new ScenarioException(diagnostics);
        }
    }
}
