package org.synclab.language.internal.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Variables;
import org.synclab.language.value.NoneValue;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.Formal;
import org.synclab.model.Handler;
import org.synclab.model.Members;
import org.synclab.model.Named;
import org.synclab.model.OptionDef;
import org.synclab.model.ProcDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Role;
import org.synclab.model.Scenario;
import org.synclab.model.Send;
import org.synclab.model.SiteVariable;

/** Checks one protocol, and the procs that it calls, as far as that needs no knowledge of its kind. */
final class ProtocolCheck {
    private final FileSet files;
    private final Declared declared;
    private final Report report;
    private final ProtocolDef protocol;
    private final Map<String, List<Handler>> messages;
    private final Set<String> fixed = new HashSet<>(Protocols.GIVEN.keySet());

    ProtocolCheck(FileSet files, Declared declared, Report report, ProtocolDef protocol) {
        this.files = files;
        this.declared = declared;
        this.report = report;
        this.protocol = protocol;
        messages = Protocols.messages(protocol);
    }

    /** The name as that of a message. */
    static String capitalised(String name) {
        int first = name.offsetByCodePoints(0, 1);
        return name.substring(0, first).toUpperCase(Locale.ROOT) + name.substring(first);
    }

    /** Checks a file's procs that no protocol calls, as a kind still may. They may use the names of any protocol beside them. */
    static void spareProcs(FileSet files, Declared declared, Report report, Scenario file) {
        Map<String, SiteVariable> variables = new HashMap<>();
        ScenarioFile.within(file, SiteVariable.class).forEach(variable -> variables.put(variable.getName(), variable));
        Set<String> fixed = new HashSet<>(Protocols.GIVEN.keySet());
        ScenarioFile.within(file, OptionDef.class).forEach(option -> fixed.add(option.getName()));
        SiteCheck.Surroundings site = new SiteCheck.Surroundings(variables, fixed, Protocols.messages(file));
        Set<ProcDef> called = files.procsCalledFrom(files.everywhere(ProtocolDef.class));
        for (ProcDef proc : ScenarioFile.all(file, ProcDef.class)) {
            if (!called.contains(proc)) {
                new SiteCheck(declared, report, proc, files.procsSeenFrom(file), site).run();
            }
        }
    }

    void run() {
        report.duplicates(protocol.getSettings(), "a setting");
        report.duplicates(ScenarioFile.within(protocol, Role.class), "a role");
        List<OptionDef> options = Protocols.members(protocol, OptionDef.class);
        report.duplicates(options, "an option");
        for (OptionDef option : options) {
            refuseGivenName(option);
            new PropertyCheck(declared, report, declared.params()).property(option.getValue());
            fixed.add(option.getName());
        }
        handlers(protocol);
        ScenarioFile.within(protocol, Role.class).forEach(this::handlers);
        Protocols.sorts(protocol).forEach(this::site);
        if (!report.hasErrors()) {
            unsent();
        }
    }

    private void site(Members sort) {
        List<SiteVariable> all = Protocols.members(sort, SiteVariable.class);
        report.duplicates(all, "a var");
        Map<String, SiteVariable> variables = new HashMap<>();
        for (SiteVariable variable : all) {
            String name = variable.getName();
            if (!refuseGivenName(variable)
                    && (fixed.contains(name) || declared.params().contains(name))) {
                report.error(
                        variable,
                        "'" + name + "' is " + (fixed.contains(name) ? "an option" : "a param")
                                + ", which never changes; give the var another name");
            }
            if (variables.putIfAbsent(name, variable) == null && variables.size() == Limits.VARIABLES + 1) {
                report.error(variable, "a site may have at most " + Limits.VARIABLES + " vars");
                return;
            }
        }
        SiteCheck.Surroundings site = new SiteCheck.Surroundings(variables, fixed, messages);
        List<EObject> code = new ArrayList<>(Protocols.members(sort, ProtocolMember.class));
        code.removeIf(OptionDef.class::isInstance);
        code.addAll(files.procsCalledFrom(code));
        for (EObject each : code) {
            new SiteCheck(
                            declared,
                            report,
                            each,
                            files.procsSeenFrom((Scenario) EcoreUtil.getRootContainer(each)),
                            site)
                    .run();
        }
    }

    private boolean refuseGivenName(Named member) {
        boolean given = Protocols.GIVEN.containsKey(member.getName())
                || member.getName().equals(NoneValue.NAME);
        if (given) {
            report.error(member, "every protocol has '" + member.getName() + "' already; choose another name");
        }
        return given;
    }

    private void handlers(Members owner) {
        Map<String, Handler> takingAll = new HashMap<>();
        for (ProtocolMember member : owner.getMembers()) {
            if (!(member instanceof Handler handler)) {
                continue;
            }
            String name = handler.getName();
            if (handler.getSender() != null && !Protocols.isMessage(name)) {
                report.add(Diagnostic.error(
                                handler, "only a message has a sender, and a message's name begins with a capital")
                        .withReplacement(capitalised(name)));
            }
            String shape = name + "/" + handler.getFields().size();
            if (takingAll.get(shape) instanceof Handler first) {
                report.error(
                        handler,
                        "this handler never runs, since the one " + Report.where(first, handler)
                                + " fits first; merge them, or give that one an 'if'");
            } else if (handler.getGuard() == null
                    && handler.getFields().stream().allMatch(this::takesAnything)) {
                takingAll.put(shape, handler);
            }
        }
    }

    private boolean takesAnything(Expression field) {
        return field instanceof Formal formal
                ? formal.getType() == FieldType.ANY
                : Variables.setBy(field, declared.params()) instanceof String name && !fixed.contains(name);
    }

    private void unsent() {
        List<EObject> code = new ArrayList<>(List.of(protocol));
        code.addAll(files.everywhere(ProcDef.class));
        Set<String> sent = code.stream()
                .flatMap(each -> ScenarioFile.within(each, Named.class).stream())
                // A kind's function may take a message, as in pass(Token()).
                .filter(use -> use instanceof Send || use instanceof Call)
                .map(Named::getName)
                .collect(Collectors.toSet());
        messages.forEach((name, handlers) -> {
            if (!sent.contains(name)) {
                report.add(Diagnostic.warning(
                        handlers.getFirst(),
                        "nothing sends the message '" + name + "'; the name of an event begins with a small letter"));
            }
        });
    }
}
