package org.synclab.language.internal.text;

import org.antlr.v4.runtime.ParserRuleContext;
import org.synclab.language.internal.parser.ScenarioParser.AssertStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.AssignmentContext;
import org.synclab.language.internal.parser.ScenarioParser.BlockContext;
import org.synclab.language.internal.parser.ScenarioParser.BranchContext;
import org.synclab.language.internal.parser.ScenarioParser.CriticalStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.ExpressionStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.ForStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.IfStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.LoopStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.PrintStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.ReturnStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.SectionStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.SendStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.SleepStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.SpawnStatementContext;
import org.synclab.language.internal.parser.ScenarioParser.StatementContext;
import org.synclab.language.internal.parser.ScenarioParser.StatementsContext;
import org.synclab.language.internal.parser.ScenarioParser.WhileStatementContext;
import org.synclab.model.Assert;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.Critical;
import org.synclab.model.ExpressionStatement;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.If;
import org.synclab.model.Loop;
import org.synclab.model.Print;
import org.synclab.model.Return;
import org.synclab.model.ScenarioFactory;
import org.synclab.model.Section;
import org.synclab.model.Send;
import org.synclab.model.Sleep;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** Makes the model of blocks and statements from their parse trees. */
final class StatementBuilder {
    private static final ScenarioFactory MODEL = ScenarioFactory.eINSTANCE;

    private final Placer placer;
    private final ExpressionBuilder expressions;

    StatementBuilder(Placer placer) {
        this.placer = placer;
        expressions = new ExpressionBuilder(placer);
    }

    Block block(BlockContext syntax) {
        return block(syntax, syntax.statements());
    }

    private Block block(ParserRuleContext whole, StatementsContext content) {
        Block block = placer.place(MODEL.createBlock(), whole);
        for (StatementContext statement : content.statement()) {
            block.getStatements().add(placer.nested(statement, () -> statement(statement)));
        }
        return block;
    }

    private Statement statement(StatementContext syntax) {
        return switch (syntax) {
            case AssignmentContext it
            when it.onSpace() != null -> {
                ExpressionStatement statement = placer.place(MODEL.createExpressionStatement(), it);
                statement.setExpression(
                        expressions.onSpace(it, expressions.element(it.name(), it.indices), it.onSpace()));
                yield statement;
            }
            case AssignmentContext it -> {
                Assignment assignment = placer.named(MODEL.createAssignment(), it, it.name());
                Placer.fill(assignment.getIndices(), expressions.build(it.indices));
                assignment.setValue(expressions.build(it.value));
                yield assignment;
            }
            case ExpressionStatementContext it -> {
                ExpressionStatement statement = placer.place(MODEL.createExpressionStatement(), it);
                statement.setExpression(
                        it.call() != null ? expressions.call(it.call()) : expressions.operation(it.operation()));
                yield statement;
            }
            case IfStatementContext it -> choice(it);
            case WhileStatementContext it -> {
                While loop = placer.place(MODEL.createWhile(), it);
                loop.setCondition(expressions.build(it.expression()));
                loop.setBody(block(it.block()));
                yield loop;
            }
            case ForStatementContext it
            when it.domain != null -> {
                ForEach loop = placer.named(MODEL.createForEach(), it, it.name());
                loop.setDomain(expressions.build(it.domain));
                loop.setBody(block(it.block()));
                yield loop;
            }
            case ForStatementContext it -> {
                For loop = placer.named(MODEL.createFor(), it, it.name());
                loop.setFrom(expressions.build(it.from));
                loop.setTo(expressions.build(it.to));
                loop.setBody(block(it.block()));
                yield loop;
            }
            case LoopStatementContext it -> {
                Loop loop = placer.place(MODEL.createLoop(), it);
                loop.setBody(block(it, it.statements()));
                yield loop;
            }
            case ReturnStatementContext it -> {
                Return result = placer.place(MODEL.createReturn(), it);
                result.setValue(expressions.optional(it.expression()));
                yield result;
            }
            case SpawnStatementContext it -> {
                Spawn spawn = placer.named(MODEL.createSpawn(), it, it.name());
                Placer.fill(spawn.getArguments(), expressions.arguments(it.arguments()));
                yield spawn;
            }
            case SendStatementContext it -> {
                Send send = placer.named(MODEL.createSend(), it, it.name());
                if (it.arguments() != null) {
                    Placer.fill(send.getArguments(), expressions.arguments(it.arguments()));
                }
                send.setTarget(expressions.build(it.expression()));
                yield send;
            }
            case PrintStatementContext it -> {
                Print print = placer.place(MODEL.createPrint(), it);
                Placer.fill(print.getValues(), expressions.build(it.expression()));
                yield print;
            }
            case AssertStatementContext it -> {
                Assert assertion = placer.place(MODEL.createAssert(), it);
                assertion.setCondition(expressions.build(it.condition));
                assertion.setMessage(expressions.optional(it.message));
                yield assertion;
            }
            case SleepStatementContext it -> {
                Sleep sleep = placer.place(MODEL.createSleep(), it);
                sleep.setDuration(expressions.build(it.expression()));
                yield sleep;
            }
            case SectionStatementContext it -> {
                Section section = placer.named(MODEL.createSection(), it, it.name());
                if (it.arguments() != null) {
                    Placer.fill(section.getArguments(), expressions.arguments(it.arguments()));
                }
                section.setBody(block(it.block()));
                yield section;
            }
            case CriticalStatementContext it -> {
                Critical critical = placer.place(MODEL.createCritical(), it);
                critical.setCapacity(expressions.optional(it.expression()));
                critical.setBody(block(it.block()));
                yield critical;
            }
            default -> placer.place(MODEL.createBreak(), syntax);
        };
    }

    private Statement choice(IfStatementContext syntax) {
        If choice = placer.place(MODEL.createIf(), syntax);
        for (BranchContext each : syntax.branch()) {
            Branch branch = placer.place(MODEL.createBranch(), each);
            branch.setCondition(expressions.build(each.expression()));
            branch.setBody(block(each.block()));
            choice.getBranches().add(branch);
        }
        if (syntax.block() != null) {
            choice.setOtherwise(block(syntax.block()));
        }
        return choice;
    }
}
