package org.synclab.language.internal.text;

import org.antlr.v4.runtime.tree.TerminalNode;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.language.internal.parser.ScenarioParser.AboutContext;
import org.synclab.language.internal.parser.ScenarioParser.HandlerContext;
import org.synclab.language.internal.parser.ScenarioParser.NameContext;
import org.synclab.language.internal.parser.ScenarioParser.OptionDefContext;
import org.synclab.language.internal.parser.ScenarioParser.ProtocolDefContext;
import org.synclab.language.internal.parser.ScenarioParser.ProtocolMemberContext;
import org.synclab.language.internal.parser.ScenarioParser.RoleContext;
import org.synclab.language.internal.parser.ScenarioParser.SiteVariableContext;
import org.synclab.language.internal.parser.ScenarioParser.WaitingContext;
import org.synclab.language.internal.parser.ScenarioParser.WhenRuleContext;
import org.synclab.model.Handler;
import org.synclab.model.OptionDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Role;
import org.synclab.model.Rule;
import org.synclab.model.ScenarioFactory;
import org.synclab.model.SiteVariable;
import org.synclab.model.Waiting;

/** Makes the model of a protocol from its parse tree. */
final class ProtocolBuilder {
    private static final ScenarioFactory MODEL = ScenarioFactory.eINSTANCE;

    private final Placer placer;
    private final ExpressionBuilder expressions;
    private final StatementBuilder statements;

    ProtocolBuilder(Placer placer) {
        this.placer = placer;
        expressions = new ExpressionBuilder(placer);
        statements = new StatementBuilder(placer);
    }

    ProtocolDef build(ProtocolDefContext syntax) {
        ProtocolDef protocol = placer.named(MODEL.createProtocolDef(), syntax, syntax.name());
        protocol.setKind(text(syntax.STRING()));
        boolean described = false;
        for (ProtocolMemberContext each : syntax.members().protocolMember()) {
            if (!(each instanceof AboutContext about)) {
                protocol.getMembers().add(member(each));
            } else if (described) {
                throw placer.error(about.start, "a protocol has one 'about'; move these settings into the first");
            } else {
                described = true;
                Placer.fill(
                        protocol.getSettings(),
                        expressions.settings(about.settings().setting()));
            }
        }
        return protocol;
    }

    private ProtocolMember member(ProtocolMemberContext syntax) {
        return switch (syntax) {
            case SiteVariableContext it -> {
                SiteVariable variable = placer.named(MODEL.createSiteVariable(), it, it.name());
                variable.setDurable(it.durable != null);
                variable.setValue(expressions.build(it.expression()));
                variable.setShape(text(it.STRING()));
                yield variable;
            }
            case HandlerContext it -> handler(it);
            case WhenRuleContext it -> {
                Rule rule = placer.place(MODEL.createRule(), it);
                rule.setCondition(expressions.build(it.expression()));
                rule.setBody(statements.block(it.block()));
                yield rule;
            }
            case WaitingContext it -> {
                Waiting waiting = placer.place(MODEL.createWaiting(), it);
                waiting.setCondition(expressions.build(it.expression()));
                yield waiting;
            }
            case OptionDefContext it -> {
                OptionDef option = placer.named(MODEL.createOptionDef(), it, it.name());
                option.setValue(expressions.build(it.expression()));
                option.setDescription(text(it.STRING()));
                yield option;
            }
            default -> role((RoleContext) syntax);
        };
    }

    private Handler handler(HandlerContext syntax) {
        Handler handler = placer.named(MODEL.createHandler(), syntax, syntax.name());
        if (syntax.arguments() != null) {
            Placer.fill(handler.getFields(), expressions.arguments(syntax.arguments()));
        }
        if (syntax.sender() != null) {
            NameContext sender = syntax.sender().name();
            handler.setSender(placer.named(MODEL.createParameter(), sender, sender));
        }
        handler.setGuard(expressions.optional(syntax.expression()));
        handler.setBody(statements.block(syntax.block()));
        return handler;
    }

    private Role role(RoleContext syntax) {
        Role role = placer.named(MODEL.createRole(), syntax, syntax.name());
        for (ProtocolMemberContext each : syntax.members().protocolMember()) {
            if (each instanceof RoleContext || each instanceof OptionDefContext || each instanceof AboutContext) {
                throw placer.error(
                        each.start,
                        "'" + each.start.getText() + "' belongs to the whole protocol; move it out of the role '"
                                + role.getName() + "'");
            }
            role.getMembers().add(member(each));
        }
        return role;
    }

    private @Nullable String text(@Nullable TerminalNode string) {
        return string == null ? null : placer.string(string.getSymbol());
    }
}
