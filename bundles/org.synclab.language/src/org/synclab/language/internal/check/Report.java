package org.synclab.language.internal.check;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Positions;
import org.synclab.language.SourceText;
import org.synclab.model.Named;

/** Collects diagnostics, up to the limit. */
public final class Report {
    private final List<Diagnostic> errors = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();

    /** Whether an error has been added. */
    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** All diagnostics in the order of the text, those of the main file first. */
    public List<Diagnostic> sorted(SourceText main) {
        return Stream.concat(errors.stream(), warnings.stream())
                .sorted(Comparator.comparing((Diagnostic each) -> each.span().source() != main)
                        .thenComparing(Diagnostic::file)
                        .thenComparingInt(each -> each.span().offset()))
                .toList();
    }

    void add(Diagnostic diagnostic) {
        List<Diagnostic> sort = diagnostic.isError() ? errors : warnings;
        if (sort.size() < Limits.DIAGNOSTICS && !sort.contains(diagnostic)) {
            sort.add(diagnostic);
        }
    }

    /** Whether no more errors will be shown, so that slow searches for a suggestion can be skipped. */
    boolean isFull() {
        return errors.size() >= Limits.DIAGNOSTICS;
    }

    void error(EObject at, String message) {
        add(Diagnostic.error(Positions.ofName(at), message));
    }

    void unknown(Named at, String what, Supplier<Collection<String>> known) {
        if (!isFull()) {
            add(Diagnostic.unknown(at, what, at.getName(), known.get()));
        }
    }

    /** Reports each object that has the name of an earlier one. */
    void duplicates(List<? extends Named> objects, String what) {
        Map<String, Named> seen = new HashMap<>();
        for (Named object : objects) {
            Named first = seen.putIfAbsent(object.getName(), object);
            if (first != null) {
                error(object, "there is already " + what + " '" + object.getName() + "', " + where(first, object));
            }
        }
    }

    static String where(EObject object, EObject seenFrom) {
        SourceText file = Positions.of(object).source();
        return "on line " + Positions.of(object).inFile().line()
                + (file == Positions.of(seenFrom).source() ? "" : " of " + file.name());
    }
}
