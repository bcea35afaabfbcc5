package org.synclab.ui.editor.internal.assist;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Lexeme;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Syntax;
import org.synclab.language.Variables;
import org.synclab.model.Declaration;
import org.synclab.model.Expression;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Section;
import org.synclab.model.Setting;
import org.synclab.model.StringLiteral;

/** Changes to single words of an object, as the text that results. */
public final class Rewording {
    private static final Map<String, String> SPELLINGS =
            Map.of("≠", "!=", "≤", "<=", "≥", ">=", "True", "true", "False", "false", ":=", "=");

    private Rewording() {}

    /** The text in which an object has a new name. The uses of what it declares follow, unless that is local. */
    public static String rename(ScenarioFile file, Named object, String name) {
        Expression parsed = Syntax.expression(name);
        if (!(parsed instanceof NameRef) || !Positions.of(parsed).text().equals(name)) {
            throw new ScenarioException(Diagnostic.error(parsed, "a name is one word of letters, digits and _"));
        }
        List<Span> places = new ArrayList<>(List.of(Positions.ofName(object)));
        EObject declared = object instanceof Declaration || object instanceof ProtocolMember
                ? Declarations.of(file, object).orElse(null)
                : null;
        if (declared != null) {
            if (!name.equals(object.getName()) && isTaken(file, name)) {
                throw new ScenarioException(Diagnostic.error(parsed, "the name '" + name + "' is taken"));
            }
            file.model().eAllContents().forEachRemaining(each -> {
                String mentioned = each instanceof Named use
                        ? use.getName()
                        : each instanceof StringLiteral quoted ? quoted.getValue() : null;
                if (each != object
                        && object.getName().equals(mentioned)
                        && Declarations.of(file, each).orElse(null) == declared) {
                    Span place = Positions.ofName(each);
                    places.add(
                            each instanceof StringLiteral
                                    ? new Span(place.source(), place.offset() + 1, place.length() - 2)
                                    : place);
                }
            });
        }
        StringBuilder text = new StringBuilder(file.source().text());
        places.sort(Comparator.comparingInt(Span::offset).reversed());
        places.forEach(place -> text.replace(place.offset(), place.end(), name));
        return text.toString();
    }

    /** The text in which an object reads as its copy, which differs in one feature. The words they share stay. */
    public static String rewrite(EObject original, EObject changed) {
        Span whole = Positions.of(original);
        List<Lexeme> before = heading(whole.text());
        List<Lexeme> after = heading(Syntax.print(changed));
        int shorter = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shorter && isAlike(before.get(head), after.get(head))) {
            head++;
        }
        int tail = 0;
        while (tail < shorter - head
                && isAlike(before.reversed().get(tail), after.reversed().get(tail))) {
            tail++;
        }
        if (head == before.size() && head == after.size()) {
            return whole.source().text();
        }
        // Where words are only added or only dropped, the space around them changes too.
        boolean withSpace = head + tail == shorter;
        Span old = middle(before, head, tail, withSpace);
        return Edits.replace(
                new Span(whole.source(), whole.offset() + old.offset(), old.length()),
                middle(after, head, tail, withSpace).text());
    }

    /** Whether a param, a routine or a variable has the name, so that its uses would get mixed up with the new ones. */
    private static boolean isTaken(ScenarioFile file, String name) {
        for (Iterator<EObject> all = file.model().eAllContents(); all.hasNext(); ) {
            EObject each = all.next();
            boolean apart = each instanceof Setting || each instanceof Member || each instanceof Section;
            if (name.equals(
                    each instanceof Named named && !apart ? named.getName() : Variables.setBy(each, Set.of()))) {
                return true;
            }
        }
        return false;
    }

    private static Span middle(List<Lexeme> words, int head, int tail, boolean withSpace) {
        SourceText source = words.getFirst().span().source();
        int last = words.size() - tail;
        int start = withSpace
                ? (head == 0 ? 0 : words.get(head - 1).span().end())
                : words.get(head).span().offset();
        int end = withSpace && tail > 0
                ? words.get(last).span().offset()
                : words.get(last - 1).span().end();
        return new Span(source, start, end - start);
    }

    /** The words up to the brace that opens a block, if there is one. */
    private static List<Lexeme> heading(String text) {
        List<Lexeme> words = Lexeme.scan(new SourceText("", text)).stream()
                .filter(word -> word.kind() != Lexeme.Kind.COMMENT)
                .toList();
        int valueDepth = 0;
        for (int i = 0; i < words.size(); i++) {
            String word = words.get(i).text();
            if (word.equals("{") && valueDepth == 0 && (i == 0 || !Place.precedesValue(words.get(i - 1)))) {
                return words.subList(0, i + 1);
            }
            valueDepth += word.equals("{") ? 1 : word.equals("}") ? -1 : 0;
        }
        return words;
    }

    private static boolean isAlike(Lexeme written, Lexeme printed) {
        String text = written.text().replace('“', '"').replace('”', '"');
        return SPELLINGS.getOrDefault(text, text).equals(SPELLINGS.getOrDefault(printed.text(), printed.text()));
    }
}
