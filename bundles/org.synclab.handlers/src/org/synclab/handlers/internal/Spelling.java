package org.synclab.handlers.internal;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;

/** How a protocol writes the constants of the Java API: {@code "waits-for"} for {@code WAITS_FOR}. */
public final class Spelling {
    private Spelling() {}

    /** The constant with that spelling, or else an error that says {@code what} is unknown. */
    public static <E extends Enum<E>> E constant(Class<E> type, String word, EObject where, String what) {
        List<E> constants = List.copyOf(EnumSet.allOf(type));
        List<String> words = constants.stream()
                .map(each -> each.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .toList();
        if (!words.contains(word)) {
            throw new ScenarioException(Diagnostic.unknown(where, what, word, words));
        }
        return constants.get(words.indexOf(word));
    }
}
