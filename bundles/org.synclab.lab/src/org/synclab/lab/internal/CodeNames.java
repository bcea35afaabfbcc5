package org.synclab.lab.internal;

import java.util.List;
import java.util.Set;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.language.Diagnostic;

/** Reads the name of a message type. An unknown one is only doubtful, since its record may be declared elsewhere. */
record MessageTypes(AlgorithmInfo algorithm, List<Diagnostic> warnings) {
    String read(Constant name) {
        String type = name.text();
        Set<String> known = algorithm.messageTypes();
        if (!known.isEmpty() && !known.contains(type)) {
            Diagnostic unknown = Diagnostic.unknown(name.where(), "message type", type, known);
            warnings.add(new Diagnostic(
                    Diagnostic.Severity.WARNING, unknown.span(), unknown.message(), unknown.replacement()));
        }
        return type;
    }
}
