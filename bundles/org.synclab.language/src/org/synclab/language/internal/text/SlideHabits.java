package org.synclab.language.internal.text;

import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.synclab.language.Diagnostic;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.language.internal.parser.ScenarioParser.DeclarationContext;
import org.synclab.language.internal.parser.ScenarioParser.ParametersContext;
import org.synclab.language.internal.parser.ScenarioParser.StatementContext;

/** Recognises, at a syntax error, the shorthands of pseudocode on slides, and gives the repair. */
record SlideHabits(Tokens tokens, Token found, ParserRuleContext rule) {
    private static final Pattern LINE_NUMBER =
            Pattern.compile("(?m)^(\\h*)\\(\\d+\\)(?:\\h(?=\\h*[\\p{L}}/])|\\h*$|(?=\\p{L}))");
    private static final Pattern HEADING = Pattern.compile("\\s*\\([^()]*\\)\\s*\\{");
    private static final Set<String> TYPES =
            Set.of("int", "integer", "long", "float", "double", "bool", "boolean", "string", "char");

    Optional<Diagnostic> recognise() {
        return lineNumbers().or(this::missingProc).or(this::typedParameter);
    }

    /** A name that stands for work, as in {@code Think;}. One that is not capitalised may rather be a misspelt keyword. */
    Optional<Diagnostic> bareName(boolean capitalisedOnly) {
        Token name = tokens.neighbour(found, -1);
        String word = name.getText();
        boolean alone = rule.getClass() == StatementContext.class
                && name == rule.start
                && name != found
                && Tokens.isName(name)
                && (Set.of(";", "}").contains(found.getText()) || found.getLine() > name.getLine());
        String lower = word.toLowerCase(Locale.ROOT);
        if (!alone || capitalisedOnly && (word.equals(lower) || Vocabulary.RESERVED.contains(lower))) {
            return Optional.empty();
        }
        boolean isProc = Pattern.compile("\\bproc\\s+" + Pattern.quote(word) + "\\s*\\(")
                .matcher(text())
                .find();
        String repair = isProc ? word + "()" : "section " + word + " { }";
        return Optional.of(Diagnostic.error(
                        tokens.span(name),
                        "a name alone is no statement; "
                                + (isProc ? "to call the proc" : "to show it as a phase of work") + ", write " + repair)
                .withReplacement(repair));
    }

    /** The repair takes away all that follow too. */
    private Optional<Diagnostic> lineNumbers() {
        Span first = tokens.span(found);
        int line = first.source().lineStart(first.line());
        Matcher numbers = LINE_NUMBER.matcher(text()).region(line, text().length());
        if (!numbers.lookingAt() || numbers.end(1) != first.offset()) {
            return Optional.empty();
        }
        int end = numbers.end();
        while (numbers.find()) {
            end = numbers.end();
        }
        String rest = LINE_NUMBER.matcher(text().substring(first.offset())).replaceAll("$1");
        return Optional.of(Diagnostic.error(
                        new Span(first.source(), first.offset(), end - first.offset()),
                        "lines have no numbers; remove them, or put each in a comment")
                .withReplacement(rest.substring(0, rest.length() - (text().length() - end))));
    }

    private Optional<Diagnostic> missingProc() {
        Span name = tokens.span(found);
        if (rule.getClass() != DeclarationContext.class
                || found != rule.start
                || !Tokens.isName(found)
                || !HEADING.matcher(text()).region(name.end(), text().length()).lookingAt()) {
            return Optional.empty();
        }
        return Optional.of(
                Diagnostic.error(name, "write 'proc' before '" + name.text() + "' to call it, or 'process' to spawn it")
                        .withReplacement("proc " + name.text()));
    }

    /** As in {@code int i}, {@code i: int} and {@code i int}. */
    private Optional<Diagnostic> typedParameter() {
        Token before = tokens.neighbour(found, -1);
        Token last = found.getText().equals(":") ? tokens.neighbour(found, 1) : found;
        boolean typeFirst = last == found && isType(before);
        if (!(rule instanceof ParametersContext
                && Tokens.isName(before)
                && Tokens.isName(last)
                && (typeFirst || last != found || isType(last)))) {
            return Optional.empty();
        }
        String name = (typeFirst ? found : before).getText();
        return Optional.of(Diagnostic.error(tokens.span(before, last), "a parameter has no type; write only " + name)
                .withReplacement(name));
    }

    private static boolean isType(Token word) {
        return TYPES.contains(word.getText().toLowerCase(Locale.ROOT));
    }

    private String text() {
        return tokens.span(found).source().text();
    }
}
