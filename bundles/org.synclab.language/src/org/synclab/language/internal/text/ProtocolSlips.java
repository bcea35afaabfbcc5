package org.synclab.language.internal.text;

import java.util.Optional;
import java.util.Set;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.synclab.language.Diagnostic;
import org.synclab.language.Vocabulary;
import org.synclab.language.internal.parser.ScenarioLexer;
import org.synclab.language.internal.parser.ScenarioParser.ArgumentsContext;
import org.synclab.language.internal.parser.ScenarioParser.BracesContext;
import org.synclab.language.internal.parser.ScenarioParser.ForStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.MembersContext;
import org.synclab.language.internal.parser.ScenarioParser.ProtocolDefContext;
import org.synclab.language.internal.parser.ScenarioParser.StatementContext;

/** Recognises, at a syntax error, the usual slips in protocols, sets and maps. */
final class ProtocolSlips {
    private final Tokens tokens;
    private final Token found;
    private final Token before;
    private final Token after;
    private final ParserRuleContext rule;

    ProtocolSlips(Tokens tokens, Token found, ParserRuleContext rule) {
        this.tokens = tokens;
        this.found = found;
        this.rule = rule;
        before = tokens.neighbour(found, -1);
        after = tokens.neighbour(found, 1);
    }

    Optional<Diagnostic> recognise() {
        return inMembers().or(this::inBlock).or(this::inValue);
    }

    private Optional<Diagnostic> inMembers() {
        String text = found.getText();
        if (rule.getParent() instanceof ProtocolDefContext
                && found.getType() == ScenarioLexer.STRING
                && before.getText().equals("protocol")) {
            return Optional.of(at(found, "a protocol's name has no quotes; only 'algorithm' needs them"));
        }
        if (rule instanceof ProtocolDefContext && before.getText().equals("solves") && Tokens.isName(found)) {
            return Optional.of(
                    at(found, "a kind is a string; write \"" + text + "\"").withReplacement('"' + text + '"'));
        }
        if (!(rule instanceof MembersContext) || found == rule.start) {
            return Optional.empty();
        }
        if (Tokens.isName(found) && SyntaxError.isAssign(after)) {
            return Optional.of(at(found, "outside a handler, a variable is declared with 'var'")
                    .withReplacement("var " + text));
        }
        if (text.equals("proc") || text.equals("param")) {
            return Optional.of(at(
                    found,
                    "'" + text
                            + "' stands outside the protocol, which sees it there; move it, or add a '}' before it"));
        }
        return Vocabulary.STATEMENTS.contains(text) || text.equals("send")
                ? Optional.of(at(found, "'" + text + "' must stand inside a handler or a rule, as in on start { … }"))
                : Optional.empty();
    }

    /** A member's first word is a name too, so the parser notices a missing brace only at the word after it. */
    private Optional<Diagnostic> inBlock() {
        if (rule.getClass() != StatementContext.class
                || before != rule.start
                || !Set.of("on", "when", "waiting", "role").contains(before.getText())) {
            return Optional.empty();
        }
        ParserRuleContext block = rule.getParent().getParent();
        for (ParserRuleContext outer = block; outer != null; outer = outer.getParent()) {
            if (outer instanceof MembersContext) {
                return Optional.of(at(
                        before,
                        "expected '}' before '" + before.getText() + "': the '{' on line "
                                + tokens.span(block.start).line() + " is still open"));
            }
        }
        return Optional.of(at(before, "'" + before.getText() + "' must stand directly inside a protocol"));
    }

    private Optional<Diagnostic> inValue() {
        boolean opensBlock = SyntaxError.isAssign(found) && tokens.neighbour(before, -1) == rule.start
                || before == rule.start && Vocabulary.STATEMENTS.contains(found.getText());
        if (rule instanceof BracesContext && opensBlock) {
            return Optional.of(at(
                    rule.start, "expected a value before this '{'; a set is written {1, 2}, and a map {key: value}"));
        }
        Token in = found.getText().equals("not")
                ? after
                : before.getText().equals("in") && rule instanceof ArgumentsContext ? before : found;
        boolean betweenValues = in.getText().equals("in")
                && Tokens.isName(tokens.neighbour(in, 1))
                && tokens.neighbour(in, -1).getLine() == in.getLine()
                && !Set.of("{", ";", "for", "forall", "exists")
                        .contains(tokens.neighbour(in, -1).getText());
        return betweenValues && !(rule instanceof ForStatementContext)
                ? Optional.of(at(in, "to ask whether x is in s, write contains(s, x)"))
                : Optional.empty();
    }

    private Diagnostic at(Token token, String message) {
        return Diagnostic.error(tokens.span(token), message);
    }
}
