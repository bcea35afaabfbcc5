package org.synclab.language.internal.text;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.antlr.v4.runtime.BailErrorStrategy;
import org.antlr.v4.runtime.CommonTokenStream;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.PredictionMode;
import org.antlr.v4.runtime.misc.ParseCancellationException;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.ScenarioException;
import org.synclab.language.SourceText;
import org.synclab.language.Span;
import org.synclab.language.Vocabulary;
import org.synclab.language.internal.parser.ScenarioParser;
import org.synclab.language.internal.parser.ScenarioParser.DeclarationContext;
import org.synclab.language.internal.parser.ScenarioParser.TitleContext;
import org.synclab.model.Expression;
import org.synclab.model.Operation;
import org.synclab.model.Scenario;
import org.synclab.model.ScenarioFactory;

/** Reads a text as a scenario, a lone expression or a lone operation. */
public final class TextReader {
    private final SourceText source;
    private final Tokens tokens;
    private final CommonTokenStream stream;
    private final Placer placer;

    /** A reader for one use. */
    public TextReader(SourceText source) {
        this.source = source;
        tokens = new Tokens(source);
        stream = tokens.stream();
        placer = new Placer(tokens);
    }

    /**
     * The model of the declarations that are well formed. Each of the others adds one error and is left out whole, so
     * that the model never has a hole.
     */
    public Scenario scenario(List<Diagnostic> errors) {
        Scenario scenario = ScenarioFactory.eINSTANCE.createScenario();
        Span title = source.start();
        while (stream.LA(1) != Token.EOF && errors.size() < Limits.DIAGNOSTICS) {
            Token first = stream.LT(1);
            if (first.getText().equals(";")) {
                stream.consume();
                continue;
            }
            try {
                DeclarationContext declaration = parse(ScenarioParser::declaration);
                if (!(declaration instanceof TitleContext heading)) {
                    scenario.getDeclarations().add(new DeclarationBuilder(placer).build(declaration));
                } else if (scenario.getTitle() == null) {
                    scenario.setTitle(placer.string(heading.STRING().getSymbol()));
                    title = tokens.span(heading.STRING().getSymbol());
                } else {
                    throw placer.error(first, "this scenario already has a title, on line " + title.line());
                }
            } catch (ScenarioException e) {
                errors.addAll(e.diagnostics());
                skipToNextDeclaration(first, e.diagnostics().getFirst().span().offset());
            }
        }
        scenario.eAdapters().add(new Placement(new Span(source, 0, source.text().length()), title));
        return scenario;
    }

    /** The whole text as an expression; throws a {@link ScenarioException} if it is none. */
    public Expression expression() {
        return new ExpressionBuilder(placer)
                .build(parse(ScenarioParser::loneExpression).expression());
    }

    /** The whole text as an operation; throws a {@link ScenarioException} if it is none. */
    public Operation operation() {
        return new ExpressionBuilder(placer)
                .operation(parse(ScenarioParser::loneOperation).operation());
    }

    private <T> T parse(Function<ScenarioParser, T> rule) {
        ScenarioParser parser = new ShallowParser();
        parser.removeErrorListeners();
        parser.setErrorHandler(new BailErrorStrategy());
        // The grammar needs no more than SLL, which never falls back on a slow search of the whole context.
        parser.getInterpreter().setPredictionMode(PredictionMode.SLL);
        try {
            return rule.apply(parser);
        } catch (ParseCancellationException e) {
            throw new ScenarioException(new SyntaxError(tokens, (RecognitionException) e.getCause()).explain());
        }
    }

    /** Goes on at a declaration's keyword that begins a line, and is indented no further than the broken one. */
    private void skipToNextDeclaration(Token broken, int errorOffset) {
        stream.seek(broken.getTokenIndex());
        do {
            stream.consume();
        } while (stream.LA(1) != Token.EOF && !canResumeAt(stream.LT(1), broken, errorOffset));
    }

    private boolean canResumeAt(Token token, Token broken, int errorOffset) {
        return Vocabulary.DECLARATIONS.contains(token.getText())
                && tokens.span(token).offset() >= errorOffset
                && tokens.neighbour(token, -1).getLine() < token.getLine()
                && token.getCharPositionInLine() <= broken.getCharPositionInLine()
                && !Set.of(":=", "=", "(", "[")
                        .contains(tokens.neighbour(token, 1).getText());
    }

    /** Refuses deep nesting before it can exhaust the stack. */
    @NonNullByDefault({})
    private final class ShallowParser extends ScenarioParser {
        /** One level of nesting takes up to this many rules, as from one call's arguments to the next's. */
        private static final int RULES_PER_LEVEL = 5;

        ShallowParser() {
            super(stream);
        }

        @Override
        public void enterRule(ParserRuleContext context, int state, int rule) {
            super.enterRule(context, state, rule);
            requireShallow(context);
        }

        @Override
        public void enterRecursionRule(ParserRuleContext context, int state, int rule, int precedence) {
            super.enterRecursionRule(context, state, rule, precedence);
            requireShallow(context);
        }

        private void requireShallow(ParserRuleContext context) {
            if (context.depth() > RULES_PER_LEVEL * Limits.NESTING) {
                throw placer.tooDeep(getCurrentToken());
            }
        }
    }
}
