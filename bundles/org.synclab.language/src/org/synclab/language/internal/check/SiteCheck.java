package org.synclab.language.internal.check;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Diagnostic;
import org.synclab.language.Names;
import org.synclab.language.Positions;
import org.synclab.language.Protocols;
import org.synclab.language.Span;
import org.synclab.language.Variables;
import org.synclab.language.value.NoneValue;
import org.synclab.model.Assignment;
import org.synclab.model.Block;
import org.synclab.model.Call;
import org.synclab.model.Critical;
import org.synclab.model.CurrentValue;
import org.synclab.model.Expression;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Formal;
import org.synclab.model.Handler;
import org.synclab.model.Loop;
import org.synclab.model.MapEntry;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.Operation;
import org.synclab.model.Parameter;
import org.synclab.model.ProcDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.Section;
import org.synclab.model.Send;
import org.synclab.model.SiteVariable;
import org.synclab.model.Sleep;
import org.synclab.model.Spawn;
import org.synclab.model.Statement;
import org.synclab.model.While;

/** Checks one member of a protocol, or a proc that it calls. Which functions a kind has is not known here. */
final class SiteCheck extends CodeCheck {
    private static final String NOT_IN_A_PROTOCOL = " cannot stand in a protocol, nor in a proc that it calls; ";

    private final Surroundings site;
    private final Set<String> read = new HashSet<>();

    /**
     * What the code of one sort of site sees.
     *
     * @param fixed the given words and the options
     * @param messages the handlers of each message
     */
    record Surroundings(Map<String, SiteVariable> variables, Set<String> fixed, Map<String, List<Handler>> messages) {
        boolean has(String name) {
            return variables.containsKey(name) || fixed.contains(name);
        }
    }

    SiteCheck(Declared declared, Report report, EObject owner, Map<String, ProcDef> procs, Surroundings site) {
        super(declared, report, owner, procs, localsOf(owner, declared, site));
        this.site = site;
    }

    /** Only a proc's parameter hides a name of the site. */
    private static Map<String, EObject> localsOf(EObject owner, Declared declared, Surroundings site) {
        Map<String, EObject> locals = Variables.of(owner, declared.params());
        locals.entrySet()
                .removeIf(local -> site.has(local.getKey())
                        && !(owner instanceof ProcDef && local.getValue() instanceof Parameter));
        return locals;
    }

    void run() {
        if (owner instanceof Handler handler) {
            heading(handler);
        }
        for (EObject part : owner.eContents()) {
            if (part instanceof Block body) {
                block(body, false);
            } else if (part instanceof Expression value && !Variables.isTemplateField(value)) {
                expression(value);
            }
        }
        locals.forEach(this::local);
    }

    private void heading(Handler handler) {
        Set<String> bound = new HashSet<>();
        for (Expression field : handler.getFields()) {
            String binder = Variables.setBy(field, declared.params());
            if (field instanceof NameRef name && site.variables().containsKey(name.getName())) {
                report.add(Diagnostic.error(
                                field,
                                "a bare name binds a new local, but '" + name.getName() + "' is a var; write "
                                        + name.getName() + "= to match its value, or choose another name")
                        .withReplacement(name.getName() + "="));
            } else if (field instanceof CurrentValue current) {
                read(current);
            } else if (binder != null
                    && !(field instanceof NameRef && site.fixed().contains(binder))) {
                bind(field, binder, bound);
            } else if (!(field instanceof Formal)) {
                expression(field);
            }
        }
        if (handler.getSender() instanceof Parameter sender) {
            bind(sender, sender.getName(), bound);
        }
    }

    private void bind(EObject place, String name, Set<String> bound) {
        if (site.has(name) || !bound.add(name)) {
            report.error(
                    place,
                    "this binds a new local, but '" + name
                            + "' is taken; choose another name, and compare it after 'if'");
        }
    }

    @Override
    void statement(Statement statement) {
        switch (statement) {
            case Send send -> send(send);
            case Spawn spawn -> report.error(spawn, "'spawn'" + NOT_IN_A_PROTOCOL + "the sites are its only processes");
            case Sleep sleep ->
                report.error(sleep, "'sleep'" + NOT_IN_A_PROTOCOL + "call setTimer, and go on in 'on timer'");
            case Section section -> section(section);
            case Critical section -> section(section);
            case Assignment assignment
            when isSites(assignment.getName()) && site.fixed().contains(assignment.getName()) ->
                report.error(
                        assignment, "'" + assignment.getName() + "' never changes; give the variable another name");
            case For loop -> counter(loop);
            case ForEach loop -> counter(loop);
            default -> {
                // The rules for all code are all there are.
            }
        }
    }

    private void section(Statement section) {
        report.error(section, "a section" + NOT_IN_A_PROTOCOL + "a site that solves \"mutex\" calls enter()");
    }

    private void counter(Named loop) {
        if (isSites(loop.getName())) {
            report.error(loop, "a loop sets a new local, but '" + loop.getName() + "' is taken; choose another name");
        }
    }

    private boolean isSites(String name) {
        return site.has(name) && !locals.containsKey(name);
    }

    private void send(Send send) {
        String name = send.getName();
        List<Handler> handlers = site.messages().get(name);
        if (handlers != null) {
            int given = send.getArguments().size();
            if (handlers.stream().noneMatch(handler -> handler.getFields().size() == given)) {
                Handler first = handlers.getFirst();
                report.error(
                        send,
                        "this sends " + name + " with " + fields(given) + ", but its handler "
                                + Report.where(first, send) + " takes "
                                + fields(first.getFields().size()));
            }
            return;
        }
        String capital = ProtocolCheck.capitalised(name);
        Optional<String> meant = Names.nearest(name, site.messages().keySet())
                .or(() -> Optional.of(capital).filter(other -> !other.equals(name)));
        String problem = Protocols.isMessage(name)
                ? "no handler takes the message '" + name + "'"
                : "a message's name begins with a capital";
        Diagnostic error = Diagnostic.error(
                send,
                problem
                        + meant.map(other -> "; did you mean '" + other + "'?")
                                .orElse(
                                        Protocols.isMessage(name)
                                                ? "; add one, as in on " + name
                                                        + (send.getArguments().isEmpty() ? "" : "(…)") + " from j { … }"
                                                : ""));
        report.add(meant.map(error::withReplacement).orElse(error));
    }

    private static String fields(int count) {
        return count == 1 ? "1 field" : (count == 0 ? "no" : count) + " fields";
    }

    @Override
    void name(Named reference) {
        String name = reference.getName();
        if (locals.get(name) instanceof EObject setter) {
            if (read.add(name) && isTooEarly(reference, setter)) {
                undeclared(reference, "'" + name + "' is not set yet", true);
            }
        } else if (owner instanceof SiteVariable own
                && site.variables().get(name) instanceof SiteVariable other
                && Positions.of(other).offset() >= Positions.of(own).offset()) {
            report.error(reference, "a var may start from only the vars above it, and '" + name + "' is not above");
        } else if (!site.has(name)) {
            if (!declared.params().contains(name)
                    && !name.equals(NoneValue.NAME)
                    && (isSetElsewhere(name)
                            || declared.library()
                                    && Names.nearest(name, site.variables().keySet())
                                            .isPresent())) {
                undeclared(reference, "unknown name '" + name + "'", true);
            } else {
                super.name(reference);
            }
        }
    }

    private boolean isSetElsewhere(String name) {
        return Protocols.around(owner) instanceof ProtocolDef protocol
                && Variables.of(protocol, declared.params()).get(name) instanceof Assignment;
    }

    /** Whether a local is read before anything can have set it. */
    private boolean isTooEarly(Named reference, EObject setter) {
        for (EObject outer = reference; outer != owner; outer = outer.eContainer()) {
            if (outer instanceof While || outer instanceof Loop || outer instanceof For || outer instanceof ForEach) {
                return false;
            }
        }
        return Positions.of(reference).offset()
                        < (setter instanceof Assignment
                                ? Positions.of(setter).end()
                                : Positions.ofName(setter).end())
                || isInTemplate(reference);
    }

    /** A template's values are worked out before it binds anything. */
    private static boolean isInTemplate(Named reference) {
        EObject outer = reference;
        while (outer.eContainer() instanceof Expression || outer.eContainer() instanceof MapEntry) {
            outer = outer.eContainer();
        }
        return outer instanceof Expression field && Variables.isTemplateField(field);
    }

    /** A local that nothing reads is a misspelt var, or was meant to be one. */
    private void local(String name, EObject setter) {
        if (name.equals(NoneValue.NAME) && !(owner instanceof ProcDef)) {
            report.error(setter, "'none' is a value; give the variable another name");
        } else if (setter instanceof Assignment assignment && !read.contains(name)) {
            undeclared(
                    assignment,
                    "nothing reads the local '" + name + "'",
                    Names.nearest(name, site.variables().keySet())
                            .filter(other -> name.length() > 2)
                            .isPresent());
        }
    }

    private void undeclared(Named place, String problem, boolean certain) {
        if (report.isFull()) {
            return;
        }
        Optional<String> meant = Names.nearest(place.getName(), site.variables().keySet());
        String message = problem
                + meant.map(other -> "; did you mean the var '" + other + "'?")
                        .orElse("; to keep a value from one handler to the next, declare var " + place.getName()
                                + " := …");
        Span span = Positions.ofName(place);
        Diagnostic doubt = certain ? Diagnostic.error(span, message) : Diagnostic.warning(span, message);
        report.add(meant.map(doubt::withReplacement).orElse(doubt));
    }

    @Override
    List<String> known() {
        return Stream.of(super.known(), site.variables().keySet(), site.fixed())
                .flatMap(Collection::stream)
                .toList();
    }

    /** The values that a kind hands out have named fields. */
    @Override
    void member(Member member) {
        expression(member.getTarget());
    }

    @Override
    void otherCall(Call call) {
        if (call.getName().equals("send")) {
            report.error(call, "sending reads: send Name(fields) to site");
        } else {
            expressions(call.getArguments());
        }
    }

    @Override
    void operation(Operation operation) {
        report.error(
                operation,
                "'" + operation.getKind() + "'" + NOT_IN_A_PROTOCOL + "sites share no space, so send a message");
        read.addAll(locals.keySet());
    }
}
