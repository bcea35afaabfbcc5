package org.synclab.ui.editor.internal.assist;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.synclab.language.Lexeme;
import org.synclab.language.Protocols;
import org.synclab.language.SourceText;

/**
 * What a protocol declares, as far as its words tell. While it is being typed the model lacks it.
 *
 * @param names its vars and options, each with its line
 * @param handled the messages that it handles, each with its fields in brackets if it has any
 * @param sent the messages that the file sends
 */
record Sketch(Optional<String> kind, Map<String, String> names, Map<String, String> handled, Set<String> sent) {
    /** The last protocol that starts before the cursor, or else the first; empty if the text has none. */
    static Optional<Sketch> near(String text, int cursor) {
        List<Lexeme> words = Lexeme.scan(new SourceText("", text)).stream()
                .filter(word -> word.kind() != Lexeme.Kind.COMMENT
                        && (word.kind() != Lexeme.Kind.NAME || !word.span().touches(cursor)))
                .toList();
        int start = -1;
        int end = words.size();
        for (int i = 0; i + 2 < words.size(); i++) {
            if (words.get(i).text().equals("protocol")
                    && Set.of("solves", "{").contains(words.get(i + 2).text())) {
                if (start >= 0 && words.get(i).span().offset() > cursor) {
                    end = i;
                    break;
                }
                start = i;
            }
        }
        return start < 0 ? Optional.empty() : Optional.of(of(words.subList(start, end), words));
    }

    private static Sketch of(List<Lexeme> words, List<Lexeme> file) {
        boolean solves = words.size() > 3 && words.get(2).text().equals("solves");
        Sketch sketch = new Sketch(
                solves ? Optional.of(words.get(3).text().replace("\"", "")) : Optional.empty(),
                new LinkedHashMap<>(),
                new LinkedHashMap<>(),
                new LinkedHashSet<>());
        for (int i = 1; i < words.size(); i++) {
            Lexeme name = words.get(i);
            if (follows(words, i, "var") || follows(words, i, "option")) {
                sketch.names.putIfAbsent(
                        name.text(),
                        name.span().source().line(name.span().line()).strip());
            } else if (follows(words, i, "on") && Protocols.isMessage(name.text())) {
                sketch.handled.putIfAbsent(name.text(), fields(words.subList(i + 1, words.size())));
            }
        }
        for (int i = 1; i < file.size(); i++) {
            if (follows(file, i, "send") && Protocols.isMessage(file.get(i).text())) {
                sketch.sent.add(file.get(i).text());
            }
        }
        return sketch;
    }

    private static boolean follows(List<Lexeme> words, int index, String keyword) {
        return words.get(index).kind() == Lexeme.Kind.NAME
                && words.get(index - 1).text().equals(keyword);
    }

    private static String fields(List<Lexeme> rest) {
        if (rest.isEmpty() || !rest.getFirst().text().equals("(")) {
            return "";
        }
        return rest.stream()
                .map(Lexeme::text)
                .takeWhile(word -> !word.equals(")") && !word.equals("{"))
                .collect(Collectors.joining("", "", ")"))
                .replace(",", ", ");
    }
}
