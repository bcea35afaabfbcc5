package org.synclab.language.internal.text;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.synclab.language.Diagnostic;
import org.synclab.language.Span;
import org.synclab.language.internal.parser.ScenarioLexer;
import org.synclab.language.internal.parser.ScenarioParser.ArgumentsContext;
import org.synclab.language.internal.parser.ScenarioParser.BracketsContext;
import org.synclab.language.internal.parser.ScenarioParser.ForStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.MembersContext;
import org.synclab.language.internal.parser.ScenarioParser.ParametersContext;
import org.synclab.language.internal.parser.ScenarioParser.StatementContext;

/** Recognises, at a syntax error, the spellings of other languages, and says what to write instead. */
final class Habits {
    private static final String BRACES = "a block stands in braces, as in ";
    private static final String COMMENTS = "a comment starts with '//'";
    private static final String QUOTES = "a string stands in double quotes, as in \"fork\"";
    private static final String UPDATE = "write the whole assignment, as in x := x + 1";

    /** Symbols that have a plain equivalent. */
    private static final Map<String, String> SYMBOLS = Map.ofEntries(
            Map.entry("&&", "and"),
            Map.entry("∧", "and"),
            Map.entry("||", "or"),
            Map.entry("|", "or"),
            Map.entry("∨", "or"),
            Map.entry("!", "not"),
            Map.entry("¬", "not"),
            Map.entry("%", "mod"),
            Map.entry("<>", "!="),
            Map.entry("===", "=="),
            Map.entry("←", ":="),
            Map.entry("×", "*"),
            Map.entry("–", "-"),
            Map.entry("—", "-"),
            Map.entry("∀", "forall"),
            Map.entry("∃", "exists"),
            Map.entry("∈", "in"),
            Map.entry("∪", "+"),
            Map.entry("∖", "-"),
            Map.entry("∅", "{}"),
            Map.entry("⊥", "none"),
            Map.entry("…", ".."));

    private static final Map<String, String> ADVICE = Map.ofEntries(
            Map.entry("#", COMMENTS),
            Map.entry("'", QUOTES),
            Map.entry("‘", QUOTES),
            Map.entry("’", QUOTES),
            Map.entry("`", QUOTES),
            Map.entry("«", QUOTES),
            Map.entry("++", UPDATE),
            Map.entry("+=", UPDATE),
            Map.entry("-=", UPDATE),
            Map.entry("*=", UPDATE),
            Map.entry("**", "there is no power operator; multiply, as in x * x"),
            Map.entry("^", "there is no power operator; multiply, as in x * x"),
            Map.entry("=>", "write 'a implies b' as not a or b, and 'at least' as '>='"),
            Map.entry("then", "there is no 'then'; " + BRACES + "if x > 0 { … }"),
            Map.entry("do", "there is no 'do'; " + BRACES + "while x > 0 { … }"),
            Map.entry("begin", "there is no 'begin'; " + BRACES + "process p() { … }"),
            Map.entry("downto", "'for' only counts up, with 'to'; to count down, use 'while'"),
            Map.entry("step", "'for' always counts by 1; for another step, use 'while'"));

    /** Words that have a plain equivalent. */
    private static final Map<String, String> WORDS = Map.ofEntries(
            Map.entry("elif", "else if"),
            Map.entry("elsif", "else if"),
            Map.entry("elseif", "else if"),
            Map.entry("div", "/"),
            Map.entry("AND", "and"),
            Map.entry("OR", "or"),
            Map.entry("NOT", "not"),
            Map.entry("MOD", "mod"),
            Map.entry("endif", "}"),
            Map.entry("fi", "}"),
            Map.entry("od", "}"),
            Map.entry("endloop", "end loop"),
            Map.entry("procedure", "proc"),
            Map.entry("function", "proc"),
            Map.entry("def", "proc"),
            Map.entry("const", "param"),
            Map.entry("upon", "on"),
            Map.entry("import", "use"),
            Map.entry("include", "use"));

    private static final Set<String> TYPES = Set.of("int", "integer", "float", "bool", "string", "var", "let");

    private final Tokens tokens;
    private final Token found;
    private final Token before;
    private final Token after;
    private final ParserRuleContext rule;

    Habits(Tokens tokens, Token found, ParserRuleContext rule) {
        this.rule = rule;
        this.tokens = tokens;
        this.found = found;
        before = tokens.neighbour(found, -1);
        after = tokens.neighbour(found, 1);
    }

    /** The error that names the habit, if the unexpected token or the word before it shows one. */
    Optional<Diagnostic> recognise() {
        // A word such as 'step' is a good name, and shows a habit only where a keyword of its own would stand.
        boolean keywordsPlace = found == rule.start
                || rule instanceof MembersContext && found.getText().equals("upon")
                || rule instanceof ForStatementContext
                || !Tokens.isName(found)
                || rule instanceof BracketsContext
                || rule instanceof ArgumentsContext && WORDS.containsKey(found.getText());
        boolean afterFirstWord =
                before == rule.start && rule instanceof StatementContext || rule instanceof ParametersContext;
        return (keywordsPlace ? at(found) : Optional.<Diagnostic>empty())
                .or(this::inContext)
                .or(() -> afterFirstWord ? wordBefore() : Optional.empty());
    }

    private Optional<Diagnostic> at(Token token) {
        String text = token.getText();
        String plain = SYMBOLS.getOrDefault(text, WORDS.get(text));
        if (plain != null) {
            return replace(token, "write '" + plain + "' instead of '" + text + "'", plain);
        }
        return Optional.ofNullable(ADVICE.get(text)).flatMap(advice -> say(token, advice));
    }

    private Optional<Diagnostic> wordBefore() {
        if (TYPES.contains(before.getText()) && Tokens.isName(found)) {
            return say(
                    before,
                    "variables are not declared; drop '" + before.getText() + "', or in a template write "
                            + found.getText() + ": type");
        }
        return at(before);
    }

    private Optional<Diagnostic> inContext() {
        String text = found.getText();
        boolean nameFollows = Tokens.isName(after);
        if ((text.equals("&") || text.equals("?")) && Set.of("(", ",").contains(before.getText())) {
            String field = nameFollows ? after.getText() : "_";
            Span span = tokens.span(found, nameFollows ? after : found);
            return Optional.of(Diagnostic.error(
                            span,
                            "write " + field + " instead of " + span.text()
                                    + "; in a template, x binds the variable and x= matches its value")
                    .withReplacement(field));
        }
        if (text.equals("&")) {
            return replace(found, "write 'and' instead of '&'", "and");
        }
        if (text.equals("*") && Set.of("(", ",").contains(before.getText())) {
            return replace(found, "write '_' for a field that may be anything", "_");
        }
        Token end = text.equals("end") ? found : before;
        Token closed = text.equals("end") ? after : found;
        if (end.getText().equals("end")
                && end.getLine() == closed.getLine()
                && Set.of("if", "while", "for", "process", "proc", "section").contains(closed.getText())) {
            return Optional.of(Diagnostic.error(
                            tokens.span(end, closed),
                            "there is no 'end " + closed.getText()
                                    + "'; a block stands in braces, and only 'loop forever' closes with 'end loop'")
                    .withReplacement("}"));
        }
        if (text.equals(".") && !nameFollows || before.getText().equals(".") && isBesideDigits(before)) {
            Token point = text.equals(".") ? found : before;
            return isBesideDigits(point)
                    ? say(point, "a float has digits on both sides of its point, as in 0.5; a range is 1..5")
                    : Optional.empty();
        }
        if (Set.of("-", "/").contains(text) && after.getText().equals("-")
                || text.equals("(") && after.getText().equals("*")) {
            return say(
                    found,
                    before == rule.start
                                    && before != found
                                    && before.getLine() == found.getLine()
                                    && rule instanceof StatementContext
                            ? UPDATE
                            : COMMENTS);
        }
        return Optional.empty();
    }

    private boolean isBesideDigits(Token point) {
        return tokens.neighbour(point, -1).getType() == ScenarioLexer.INT
                || tokens.neighbour(point, 1).getType() == ScenarioLexer.INT;
    }

    private Optional<Diagnostic> say(Token at, String message) {
        return Optional.of(Diagnostic.error(tokens.span(at), message));
    }

    /** Keeps a word that replaces a symbol apart from its neighbours, as in {@code a&&b}. */
    private Optional<Diagnostic> replace(Token at, String message, String plain) {
        Span span = tokens.span(at);
        String text = span.source().text();
        boolean word = Character.isLetter(plain.charAt(0));
        String left = word && span.offset() > 0 && !" \t\n(".contains(text.substring(span.offset() - 1, span.offset()))
                ? " "
                : "";
        String right =
                word && span.end() < text.length() && !Character.isWhitespace(text.charAt(span.end())) ? " " : "";
        return Optional.of(Diagnostic.error(span, message).withReplacement(left + plain + right));
    }
}
