package org.synclab.language.internal.text;

import java.util.HashSet;
import java.util.Set;
import org.synclab.language.internal.parser.ScenarioParser.AlgorithmContext;
import org.synclab.language.internal.parser.ScenarioParser.BlockContext;
import org.synclab.language.internal.parser.ScenarioParser.ClauseContext;
import org.synclab.language.internal.parser.ScenarioParser.DeclarationContext;
import org.synclab.language.internal.parser.ScenarioParser.ExpectationContext;
import org.synclab.language.internal.parser.ScenarioParser.InitContext;
import org.synclab.language.internal.parser.ScenarioParser.InvariantContext;
import org.synclab.language.internal.parser.ScenarioParser.NameContext;
import org.synclab.language.internal.parser.ScenarioParser.ParamContext;
import org.synclab.language.internal.parser.ScenarioParser.ParametersContext;
import org.synclab.language.internal.parser.ScenarioParser.ProcDefContext;
import org.synclab.language.internal.parser.ScenarioParser.ProcessDefContext;
import org.synclab.language.internal.parser.ScenarioParser.ProtocolDefContext;
import org.synclab.language.internal.parser.ScenarioParser.SettingsBlockContext;
import org.synclab.language.internal.parser.ScenarioParser.SpaceDefContext;
import org.synclab.language.internal.parser.ScenarioParser.TimelineArgumentContext;
import org.synclab.language.internal.parser.ScenarioParser.TimelineEntryContext;
import org.synclab.language.internal.parser.ScenarioParser.UseContext;
import org.synclab.model.Algorithm;
import org.synclab.model.Declaration;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.model.Init;
import org.synclab.model.Invariant;
import org.synclab.model.Link;
import org.synclab.model.Mode;
import org.synclab.model.Param;
import org.synclab.model.ProcessDef;
import org.synclab.model.Routine;
import org.synclab.model.ScenarioFactory;
import org.synclab.model.Settings;
import org.synclab.model.TimelineEntry;
import org.synclab.model.Use;

/** Makes the model of a declaration from its parse tree. */
final class DeclarationBuilder {
    private static final ScenarioFactory MODEL = ScenarioFactory.eINSTANCE;

    private final Placer placer;
    private final ExpressionBuilder expressions;
    private final StatementBuilder statements;

    DeclarationBuilder(Placer placer) {
        this.placer = placer;
        expressions = new ExpressionBuilder(placer);
        statements = new StatementBuilder(placer);
    }

    Declaration build(DeclarationContext syntax) {
        return switch (syntax) {
            case ParamContext it -> {
                Param param = placer.named(MODEL.createParam(), it, it.name());
                param.setValue(expressions.build(it.expression()));
                yield param;
            }
            case UseContext it -> {
                Use use = placer.place(MODEL.createUse(), it, it.STRING().getSymbol());
                use.setPath(placer.string(it.STRING().getSymbol()));
                yield use;
            }
            case InitContext it -> {
                Init init = placer.place(MODEL.createInit(), it);
                init.setBody(statements.block(it.block()));
                yield init;
            }
            case ProcessDefContext it -> {
                ProcessDef process = placer.named(MODEL.createProcessDef(), it, it.name());
                process.setDaemon(it.daemon != null);
                yield routine(process, it.parameters(), it.block());
            }
            case ProcDefContext it ->
                routine(placer.named(MODEL.createProcDef(), it, it.name()), it.parameters(), it.block());
            case ProtocolDefContext it -> new ProtocolBuilder(placer).build(it);
            case InvariantContext it -> {
                Invariant invariant = placer.named(MODEL.createInvariant(), it, it.name());
                invariant.setCondition(expressions.build(it.expression()));
                yield invariant;
            }
            case AlgorithmContext it -> {
                Algorithm algorithm = placer.place(MODEL.createAlgorithm(), it);
                algorithm.setId(expressions.build(it.expression()));
                if (it.settings() != null) {
                    Placer.fill(
                            algorithm.getSettings(),
                            expressions.settings(it.settings().setting()));
                }
                yield algorithm;
            }
            case SpaceDefContext it -> placer.named(MODEL.createSpaceDef(), it, it.name());
            case SettingsBlockContext it -> settingsBlock(it);
            case TimelineEntryContext it -> timelineEntry(it);
            default -> expectation((ExpectationContext) syntax);
        };
    }

    private Routine routine(Routine routine, ParametersContext parameters, BlockContext body) {
        for (NameContext name : parameters.name()) {
            routine.getParameters().add(placer.named(MODEL.createParameter(), name, name));
        }
        routine.setBody(statements.block(body));
        return routine;
    }

    private Settings settingsBlock(SettingsBlockContext syntax) {
        Settings block = switch (syntax.start.getText()) {
            case "space" -> MODEL.createSpaceSettings();
            case "network" -> MODEL.createNetworkSettings();
            case "run" -> MODEL.createRunSettings();
            default -> MODEL.createCheckSettings();
        };
        Placer.fill(block.getSettings(), expressions.settings(syntax.settings().setting()));
        return placer.place(block, syntax);
    }

    private TimelineEntry timelineEntry(TimelineEntryContext syntax) {
        TimelineEntry entry = placer.place(MODEL.createTimelineEntry(), syntax, syntax.name().start);
        entry.setTime(expressions.build(syntax.time));
        entry.setVerb(Placer.name(syntax.name()));
        if (syntax.timelineArguments() != null) {
            syntax.timelineArguments()
                    .timelineArgument()
                    .forEach(each -> entry.getArguments().add(argument(each)));
        }
        if (syntax.after != null) {
            entry.setAfter(expressions.build(syntax.after));
        }
        return entry;
    }

    private Expression argument(TimelineArgumentContext syntax) {
        if (syntax.to == null) {
            return expressions.build(syntax.from);
        }
        Link link = placer.place(MODEL.createLink(), syntax, syntax.ARROW().getSymbol());
        link.setFrom(expressions.build(syntax.from));
        link.setTo(expressions.build(syntax.to));
        return link;
    }

    private Expectation expectation(ExpectationContext syntax) {
        Expectation expectation = placer.place(MODEL.createExpectation(), syntax);
        expectation.setMode(Mode.get(syntax.kind.getText()));
        if (syntax.STRING() != null) {
            expectation.setTitle(placer.string(syntax.STRING().getSymbol()));
        }
        Set<String> given = new HashSet<>();
        for (ClauseContext clause : syntax.clause()) {
            String keyword = clause.start.getText();
            if (!given.add(keyword)) {
                throw placer.error(clause.start, "this expectation already has '" + keyword + "'");
            }
            switch (keyword) {
                case "with" -> Placer.fill(expectation.getOverrides(), expressions.settings(clause.setting()));
                case "seeds" -> expectation.setSeeds(expressions.build(clause.expression()));
                case "points" -> expectation.setPoints(expressions.build(clause.expression()));
                default -> expectation.setHint(placer.string(clause.STRING().getSymbol()));
            }
        }
        expectation.setCondition(expressions.build(syntax.expression()));
        return expectation;
    }
}
