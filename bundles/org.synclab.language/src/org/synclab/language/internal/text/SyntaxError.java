package org.synclab.language.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.antlr.v4.runtime.NoViableAltException;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNConfig;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.synclab.language.Diagnostic;
import org.synclab.language.Names;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.language.internal.parser.ScenarioLexer;
import org.synclab.language.internal.parser.ScenarioParser;
import org.synclab.language.internal.parser.ScenarioParser.ArgumentsContext;
import org.synclab.language.internal.parser.ScenarioParser.BlockContext;
import org.synclab.language.internal.parser.ScenarioParser.BracesContext;
import org.synclab.language.internal.parser.ScenarioParser.DeclarationContext;
import org.synclab.language.internal.parser.ScenarioParser.ExpectationContext;
import org.synclab.language.internal.parser.ScenarioParser.ForStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.ListContext;
import org.synclab.language.internal.parser.ScenarioParser.LoopStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.MembersContext;
import org.synclab.language.internal.parser.ScenarioParser.SettingsContext;
import org.synclab.language.internal.parser.ScenarioParser.SiteVariableContext;
import org.synclab.language.internal.parser.ScenarioParser.StatementContext;
import org.synclab.language.internal.parser.ScenarioParser.TimelineEntryContext;

/** Puts into words why the parser stopped. */
final class SyntaxError {
    private static final int LONGEST_QUOTE = 30;
    private static final List<String> PUNCTUATION = List.of(
            ")", "]", "{", ":=", ":", "(", "to", "in", "while", "var", "forever", "loop", "process", "run", "check",
            "}");

    private final Tokens tokens;
    private final Token found;
    private final Token before;
    private final ParserRuleContext rule;
    private final IntervalSet expected = new IntervalSet();

    SyntaxError(Tokens tokens, RecognitionException failure) {
        this.tokens = tokens;
        found = failure.getOffendingToken();
        before = tokens.neighbour(found, -1);
        rule = (ParserRuleContext) failure.getCtx();
        if (failure instanceof NoViableAltException choice && choice.getDeadEndConfigs() != null) {
            // The parser had looked ahead, so what it wanted is known only to the paths that got this far.
            for (ATNConfig path : choice.getDeadEndConfigs()) {
                expected.addAll(ScenarioParser._ATN.nextTokens(path.state));
            }
        } else {
            expected.addAll(failure.getExpectedTokens());
        }
    }

    Diagnostic explain() {
        if (found.getType() == ScenarioLexer.OPEN_STRING) {
            return at(found, "this string is not closed on its line; add a \"");
        }
        if (found.getType() == ScenarioLexer.OPEN_COMMENT) {
            return Diagnostic.error(
                    new Span(tokens.span(found).source(), tokens.span(found).offset(), 2),
                    "this comment is never closed; add */");
        }
        if (found.getType() == ScenarioLexer.BAD_NUMBER) {
            return at(
                    found,
                    describe(found)
                            + " is neither a number, such as 1000 or 1.0e3, nor a name; is a space or a '*' missing?");
        }
        SlideHabits slides = new SlideHabits(tokens, found, rule);
        return new ProtocolSlips(tokens, found, rule)
                .recognise()
                .or(slides::recognise)
                .or(new Habits(tokens, found, rule)::recognise)
                .or(this::reservedWord)
                .or(this::equalsSign)
                .or(this::misplaced)
                .or(() -> slides.bareName(true))
                .or(this::misspelling)
                .or(() -> slides.bareName(false))
                .orElseGet(this::mismatch);
    }

    private Optional<Diagnostic> reservedWord() {
        Token after = tokens.neighbour(found, 1);
        boolean inList =
                Set.of("(", ",").contains(before.getText()) && Set.of(",", ")").contains(after.getText());
        boolean asName = isAssign(after) || inList || wants("NAME") && !wants("INT") && !startsStatement();
        Token word = isAssign(found) && !isLiteral(before) ? before : found;
        return Vocabulary.RESERVED.contains(word.getText()) && (asName || word != found)
                ? Optional.of(at(word, describe(word) + " is a reserved word; choose another name"))
                : Optional.empty();
    }

    /** An '=' too many, too few, or on the wrong side. */
    private Optional<Diagnostic> equalsSign() {
        String text = found.getText();
        Token after = tokens.neighbour(found, 1);
        Token earlier = tokens.neighbour(before, -1);
        if (isAssign(found) && isAssign(earlier) && earlier.getLine() < before.getLine()) {
            return Optional.of(at(earlier, "expected a value after " + describe(earlier)));
        }
        if (text.equals("=") && Tokens.isName(after) && Set.of("(", ",").contains(before.getText())) {
            return Optional.of(Diagnostic.error(tokens.span(found, after), "the '=' comes after the name")
                    .withReplacement(after.getText() + "="));
        }
        boolean afterField = before.getText().equals("=")
                && rule instanceof ArgumentsContext
                && before.getLine() == found.getLine()
                && found.getType() != Token.EOF
                && !text.equals("}");
        if (afterField || text.equals("=") && endsValue(before)) {
            return Optional.of(at(afterField ? before : found, "write '==' to compare; '=' only assigns")
                    .withReplacement("=="));
        }
        if (wants("':='") && (text.equals("==") || text.equals(":"))) {
            String sign = rule instanceof StatementContext ? ":=" : "=";
            return Optional.of(at(found, "write '" + sign + "' to give a value").withReplacement(sign));
        }
        return Optional.empty();
    }

    /** Mistakes that show in where a token stands. */
    private Optional<Diagnostic> misplaced() {
        String text = found.getText();
        if (found.getType() == ScenarioLexer.STRAY) {
            String code = String.format(Locale.ROOT, "U+%04X", text.codePointAt(0));
            return Optional.of(at(found, describe(found) + " (" + code + ") has no meaning in a scenario"));
        }
        if (text.equals(",") && rule instanceof SettingsContext) {
            return Optional.of(at(found, "settings are separated by spaces or ';', not by commas")
                    .withReplacement(";"));
        }
        if (rule instanceof ForStatementContext
                || rule.getParent() instanceof ForStatementContext
                        && Set.of("(", "in").contains(text)) {
            return Optional.of(at(found, "a 'for' loop reads: for i := 1 to N { … }, or: for x in xs { … }"));
        }
        if (rule instanceof LoopStatementContext && (text.equals("{") || wants("'forever'"))) {
            return Optional.of(at(found, "an endless loop has no braces, and reads: loop forever … end loop"));
        }
        if (wants("NAME") && !wants("INT") && rule.getParent() instanceof TimelineEntryContext) {
            return Optional.of(
                    at(rule.getParent().start, "a timeline entry reads: at TIME VERB ARGUMENTS, as in at 0 request 2"));
        }
        if (text.equals("_")) {
            return Optional.of(at(found, "'_' can only be a whole field of a template"));
        }
        return Optional.empty();
    }

    /** A word near a keyword, where a declaration or a statement starts. */
    private Optional<Diagnostic> misspelling() {
        if (rule.getClass() == DeclarationContext.class && found == rule.start) {
            return suggest(found, Vocabulary.DECLARATIONS);
        }
        if (rule instanceof MembersContext && found != rule.start) {
            return suggest(found, Vocabulary.MEMBERS);
        }
        if (rule.getClass() == StatementContext.class && before == rule.start) {
            List<String> keywords = new ArrayList<>(Vocabulary.STATEMENTS);
            keywords.addAll(List.of("else", "end"));
            return suggest(before, keywords);
        }
        return rule instanceof ExpectationContext
                ? suggest(found, wants("'run'") ? List.of("run", "check") : List.of("with", "seeds", "points", "hint"))
                : Optional.empty();
    }

    private Optional<Diagnostic> suggest(Token word, List<String> keywords) {
        if (!Tokens.isName(word) || word.getText().length() < 2 || isAssign(tokens.neighbour(word, 1))) {
            return Optional.empty();
        }
        return Names.nearest(word.getText(), keywords)
                .map(keyword -> at(word, "unknown word " + describe(word) + "; did you mean '" + keyword + "'?")
                        .withReplacement(keyword));
    }

    private Diagnostic mismatch() {
        if (rule.getClass() == DeclarationContext.class && found == rule.start) {
            return at(found, outsideDeclaration());
        }
        boolean loop = rule instanceof LoopStatementContext && wants("'end'");
        if (loop
                || wants("'}'")
                        && (rule instanceof BlockContext
                                || rule instanceof SettingsContext
                                || rule instanceof MembersContext)) {
            return unclosed(loop);
        }
        String wanted = wanted();
        if (found.getType() == Token.EOF || before.getLine() < found.getLine()) {
            // What is missing belongs at the end of the line before, not where the parser noticed it.
            return before == found
                    ? at(found, "expected " + wanted)
                    : at(before, "expected " + wanted + " after " + describe(before));
        }
        return at(found, "expected " + wanted + ", not " + describe(found));
    }

    private String outsideDeclaration() {
        if (found.getText().equals("}")) {
            return "this '}' closes nothing";
        }
        if (Vocabulary.STATEMENTS.contains(found.getText())) {
            return describe(found) + " must stand inside init, a process, a proc or a handler";
        }
        if (Vocabulary.MEMBERS.contains(found.getText()) && !isAssign(tokens.neighbour(found, 1))) {
            return describe(found) + " must stand inside a protocol";
        }
        if (isAssign(tokens.neighbour(found, 1))) {
            return "a constant needs 'param' before its name, a setting belongs in its block, and a variable in a process";
        }
        if (before != found && before.getLine() == found.getLine() && endsValue(before) && endsValue(found)) {
            return "expected an operator, a ',' or a new declaration, not " + describe(found);
        }
        return "expected a declaration (param, init, process, algorithm, expect, …), not " + describe(found);
    }

    private Diagnostic unclosed(boolean loop) {
        String opener = loop ? "'loop forever'" : "'{'";
        String closer = loop ? "'end loop'" : "'}'";
        String text = found.getText();
        if (found.getType() == Token.EOF) {
            return at(rule.start, "this " + opener + " is never closed; add " + closer);
        }
        if (Vocabulary.DECLARATIONS.contains(text) || text.equals("}") || text.equals("end")) {
            return at(
                    found,
                    "expected " + closer + " before " + describe(found) + ": the " + opener + " on line "
                            + tokens.span(rule.start).line() + " is still open");
        }
        if (text.equals("else")) {
            return at(found, "this 'else' follows no if { … }");
        }
        return at(
                found,
                "expected "
                        + (rule instanceof SettingsContext
                                ? "a setting"
                                : rule instanceof MembersContext
                                        ? "var, on, when, waiting while, role, option, about"
                                        : "a statement")
                        + " or " + closer + ", not " + describe(found));
    }

    private String wanted() {
        if (wants("INT")) {
            return "a value";
        }
        if (wants("NAME")) {
            return "a name";
        }
        if (wants("STRING")) {
            return "a string in double quotes";
        }
        if (wants("'readp'")) {
            return "out, in, read, inp, readp or eval";
        }
        String choices = PUNCTUATION.stream()
                .filter(text -> wants("'" + text + "'"))
                .limit(2)
                .map(text -> text.equals(":=")
                                && !(rule instanceof StatementContext
                                        || rule.getParent() instanceof SiteVariableContext)
                        ? "'='"
                        : "'" + text + "'")
                .collect(Collectors.joining(" or "));
        if (choices.isEmpty()) {
            return "nothing more";
        }
        return rule instanceof ArgumentsContext && wants("')'")
                        || rule instanceof ListContext
                        || rule instanceof BracesContext
                ? "',' or " + choices
                : choices;
    }

    /** Whether the token that the grammar calls so could have come next. */
    private boolean wants(String name) {
        return expected.toList().stream()
                .anyMatch(type -> ScenarioParser.VOCABULARY.getDisplayName(type).equals(name));
    }

    private boolean startsStatement() {
        return before.getLine() < found.getLine() || Set.of("}", "end").contains(found.getText());
    }

    static boolean isAssign(Token token) {
        return token.getText().equals(":=") || token.getText().equals("=");
    }

    private static boolean isLiteral(Token token) {
        return token.getType() == ScenarioLexer.TRUE || token.getType() == ScenarioLexer.FALSE;
    }

    private static boolean endsValue(Token token) {
        return Set.of(")", "]").contains(token.getText())
                || Set.of(ScenarioLexer.INT, ScenarioLexer.FLOAT, ScenarioLexer.STRING)
                        .contains(token.getType())
                || Tokens.isName(token)
                || isLiteral(token);
    }

    private Diagnostic at(Token token, String message) {
        return Diagnostic.error(tokens.span(token), message);
    }

    private static String describe(Token token) {
        String text = token.getText();
        if (token.getType() == Token.EOF) {
            return "the end of the text";
        }
        return "'" + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "…" : text) + "'";
    }
}
