package org.synclab.ui.editor.internal.scenario;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.jface.text.rules.IPredicateRule;
import org.eclipse.jface.text.rules.IToken;
import org.eclipse.jface.text.rules.SingleLineRule;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.NoneValue;
import org.synclab.model.OperationKind;
import org.synclab.ui.editor.internal.text.Dialect;
import org.synclab.ui.editor.internal.text.TextInk;

/** How scenarios look. A word such as {@code run} is a keyword only in its place, and a plain name elsewhere. */
final class ScenarioDialect implements Dialect {
    private static final Pattern AS_NAME = Pattern.compile("\\h*(:=|=|\\(|\\[|\\)|,)");
    private static final Pattern MESSAGE = Pattern.compile("\\h+\\p{Lu}");

    /** What follows the first word of a protocol's member, but no variable or call of that name. */
    private static final Pattern MEMBER = Pattern.compile("\\h+[^:=\\s]|\\h*\\{");

    private static final Pattern LOOP_VARIABLE = Pattern.compile("\\b(for|forall|exists)\\h+\\S+\\h+$");
    private static final Set<String> CLAUSES = Set.of("with", "seeds", "points", "hint");

    @Override
    public Optional<TextInk> ink(String before, String word, String after) {
        if (OperationKind.get(word) != null
                        && after.stripLeading().startsWith("(")
                        && !LOOP_VARIABLE.matcher(before).find()
                || word.equals("send") && MESSAGE.matcher(after).lookingAt()) {
            return Optional.of(TextInk.OPERATION);
        }
        boolean keyword = Vocabulary.RESERVED.contains(word)
                || isProtocolWord(before.strip(), word, after)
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

    private static boolean isProtocolWord(String before, String word, String after) {
        return switch (word) {
            case NoneValue.NAME -> !after.matches("\\h*(:=|=[^=]|\\().*");
            case "solves" -> before.startsWith("protocol");
            case "as" -> before.contains("var ") && after.stripLeading().startsWith("\"");
            case "from" ->
                before.matches("(.*\\h)?on\\h+\\p{Lu}[^{]*")
                        && MEMBER.matcher(after).lookingAt();
            default ->
                Vocabulary.MEMBERS.contains(word)
                        && before.matches("|.*([{};]|\\bdurable)")
                        && MEMBER.matcher(after).lookingAt();
        };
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
