package org.synclab.ui.editor.internal.java;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.MultiLineRule;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.synclab.ui.editor.internal.text.Dialect;
import org.synclab.ui.editor.internal.text.TextInk;

/** How Java looks. */
final class JavaDialect implements Dialect {
    private static final Set<String> KEYWORDS = Set.of("""
            abstract assert boolean break byte case catch char class continue default do double else enum extends false
            final finally float for if implements import instanceof int interface long new null package permits private
            protected public record return sealed short static super switch synchronized this throw throws transient
            true try var void volatile when while yield""".split("\\s+"));

    @Override
    public Optional<TextInk> ink(String before, String word, String after) {
        if (word.startsWith("@")) {
            return Optional.of(TextInk.OPERATION);
        }
        return KEYWORDS.contains(word) ? Optional.of(TextInk.KEYWORD) : Optional.empty();
    }

    @Override
    public List<IPredicateRule> strings(IToken token) {
        return List.of(
                new MultiLineRule("\"\"\"", "\"\"\"", token, '\\', true),
                new SingleLineRule("\"", "\"", token, '\\', true),
                new SingleLineRule("'", "'", token, '\\', true));
    }

    @Override
    public String indent() {
        return "    ";
    }
}
