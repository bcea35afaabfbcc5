package org.synclab.lab.internal;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Diagnostic;

/** Reads names that the algorithm's code gives. An unknown one is only doubtful, since the code need not declare them all. */
record CodeNames(AlgorithmInfo algorithm, Diagnostics warnings) {
    String messageType(Constant name) {
        return read(name, "message type", algorithm.messageTypes());
    }

    /** What a crash can come after: the sending of a message, or a named event. */
    String event(Constant name) {
        Set<String> known = new TreeSet<>(algorithm.messageTypes());
        Stream.of(
                        List.of("enter", "leave", "store"),
                        List.of(algorithm.kind().events()),
                        algorithm.blueprint().about().events())
                .forEach(known::addAll);
        return read(name, "event", known);
    }

    private String read(Constant name, String what, Set<String> known) {
        String text = name.text();
        if (!known.isEmpty() && !known.contains(text)) {
            Diagnostic unknown = Diagnostic.unknown(name.where(), what, text, known);
            warnings.add(new Diagnostic(
                    Diagnostic.Severity.WARNING, unknown.span(), unknown.message(), unknown.replacement()));
        }
        return text;
    }
}
