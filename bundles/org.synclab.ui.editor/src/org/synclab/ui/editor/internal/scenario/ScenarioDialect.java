package org.synclab.ui.editor.internal.scenario;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.synclab.language.Vocabulary;
import org.synclab.model.OperationKind;
import org.synclab.ui.editor.internal.text.Dialect;
import org.synclab.ui.editor.internal.text.TextInk;

/** How scenarios look. A word such as {@code run} is a keyword only in its place, and a plain name elsewhere. */
final class ScenarioDialect implements Dialect {
    private static final Pattern AS_NAME = Pattern.compile("\\h*(:=|=|\\(|\\[|\\)|,)");
    private static final Set<String> CLAUSES = Set.of("with", "seeds", "points", "hint");

    @Override
    public Optional<TextInk> ink(String before, String word, String after) {
        if (OperationKind.get(word) != null && after.stripLeading().startsWith("(")) {
            return Optional.of(TextInk.OPERATION);
        }
        boolean keyword = Vocabulary.RESERVED.contains(word)
                || isKeywordHere(before.strip(), word)
                        && !AS_NAME.matcher(after).lookingAt();
        return keyword ? Optional.of(TextInk.KEYWORD) : Optional.empty();
    }

    @Override
    public List<IPredicateRule> strings(IToken token) {
        return List.of(
                new SingleLineRule("\"", "\"", token, '\\', true), new SingleLineRule("“", "”", token, '\\', true));
    }

    @Override
    public String indent() {
        return "  ";
    }

    private static boolean isKeywordHere(String before, String word) {
        if (Vocabulary.DECLARATIONS.contains(word)) {
            return before.isEmpty() || before.endsWith("}") || before.endsWith(";") || before.endsWith("expect");
        }
        if (CLAUSES.contains(word)) {
            return before.isEmpty()
                    || before.startsWith("expect")
                    || CLAUSES.stream().anyMatch(before::startsWith);
        }
        return word.equals("after") && before.startsWith("at");
    }
}
