package org.synclab.ui.editor.internal.assist;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Observer;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Variables;
import org.synclab.model.Algorithm;
import org.synclab.model.Assignment;
import org.synclab.model.Call;
import org.synclab.model.Comprehension;
import org.synclab.model.CurrentValue;
import org.synclab.model.Declaration;
import org.synclab.model.Expectation;
import org.synclab.model.For;
import org.synclab.model.ForEach;
import org.synclab.model.Formal;
import org.synclab.model.Handler;
import org.synclab.model.Invariant;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Named;
import org.synclab.model.OptionDef;
import org.synclab.model.Param;
import org.synclab.model.Parameter;
import org.synclab.model.ProcDef;
import org.synclab.model.ProcessDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Quantifier;
import org.synclab.model.Role;
import org.synclab.model.Routine;
import org.synclab.model.Section;
import org.synclab.model.Send;
import org.synclab.model.Setting;
import org.synclab.model.SiteVariable;
import org.synclab.model.SpaceDef;
import org.synclab.model.Spawn;
import org.synclab.model.StringLiteral;
import org.synclab.model.TimelineEntry;

/** Finds what declares a name. */
final class Declarations {
    private Declarations() {}

    /** What declares the name that an object has or mentions. For a message, that is its first handler. */
    static Optional<EObject> of(ScenarioFile file, EObject object) {
        Observer observer = object.eContainer() instanceof Call call ? Observer.named(call.getName()) : null;
        return switch (object) {
            case Param param -> Optional.of(object);
            case SpaceDef space -> Optional.of(object);
            case Routine routine -> Optional.of(object);
            case ProtocolDef protocol -> Optional.of(object);
            case SiteVariable variable -> Optional.of(object);
            case OptionDef option -> Optional.of(object);
            case Handler handler ->
                Protocols.isMessage(handler.getName()) ? handler(file, handler, handler.getName()) : Optional.empty();
            case Send send -> handler(file, send, send.getName());
            case TimelineEntry entry -> inProtocolRun(file, Handler.class, entry.getVerb());
            case StringLiteral text -> quoted(file, text);
            case Member member -> inProtocolRun(file, SiteVariable.class, member.getName());
            case Spawn spawn -> find(file.all(ProcessDef.class), spawn.getName());
            case Setting setting
            when setting.eContainer() instanceof Expectation -> find(file.all(Param.class), setting.getName());
            case Setting setting
            when setting.eContainer() instanceof Algorithm -> inProtocolRun(file, OptionDef.class, setting.getName());
            case Named argument
            when observer == Observer.INSIDE ->
                find(ScenarioFile.within(file.model(), Section.class), argument.getName());
            case NameRef argument
            when observer == Observer.STARVES -> find(file.all(Routine.class), argument.getName());
            case NameRef argument
            when observer == Observer.VIOLATED -> find(file.all(Invariant.class), argument.getName());
            case Call call -> file.procCalledBy(call).map(EObject.class::cast);
            case Formal formal when formal.getVariable() != null -> value(file, object, formal.getVariable());
            case NameRef reference -> value(file, object, reference.getName());
            case CurrentValue current -> value(file, object, current.getName());
            case Assignment assignment -> value(file, object, assignment.getName());
            default -> Optional.empty();
        };
    }

    /** The protocol that the scenario's algorithm names, perhaps through a param. */
    static Optional<ProtocolDef> protocolRunBy(ScenarioFile file) {
        return Edits.algorithmId(file)
                .flatMap(id -> id instanceof StringLiteral name ? file.protocol(name.getValue()) : Optional.empty());
    }

    /** The protocol that some code stands in or, for a proc, the first that calls it. */
    static Optional<ProtocolDef> protocolOf(ScenarioFile file, EObject code) {
        EObject outer = code;
        while (outer != null && !(outer instanceof Declaration)) {
            outer = outer.eContainer();
        }
        if (outer instanceof ProcDef proc) {
            return file.protocols().stream()
                    .filter(protocol -> file.procsCalledFrom(List.of(protocol)).contains(proc))
                    .findFirst();
        }
        return outer instanceof ProtocolDef protocol ? Optional.of(protocol) : Optional.empty();
    }

    /** A string names a protocol after {@code algorithm}, and a message in a property or the timeline. */
    private static Optional<EObject> quoted(ScenarioFile file, StringLiteral text) {
        if (Edits.algorithmId(file).orElse(null) == text) {
            return file.protocol(text.getValue()).map(EObject.class::cast);
        }
        boolean ofMessage = text.eContainer() instanceof TimelineEntry
                || text.eContainer() instanceof Call call
                        && List.of("messages", Observer.INFLIGHT.word()).contains(call.getName());
        return ofMessage && !text.getValue().isEmpty() && Protocols.isMessage(text.getValue())
                ? inProtocolRun(file, Handler.class, text.getValue())
                : Optional.empty();
    }

    private static Optional<EObject> inProtocolRun(ScenarioFile file, Class<? extends Named> type, String name) {
        return protocolRunBy(file).flatMap(protocol -> find(ScenarioFile.within(protocol, type), name));
    }

    private static Optional<EObject> handler(ScenarioFile file, EObject code, String message) {
        return protocolOf(file, code).flatMap(protocol -> find(ScenarioFile.within(protocol, Handler.class), message));
    }

    private static Optional<EObject> value(ScenarioFile file, EObject object, String name) {
        EObject code = object;
        for (; !(code instanceof Declaration || code instanceof ProtocolMember); code = code.eContainer()) {
            boolean binds = code instanceof Quantifier
                    || code instanceof Comprehension
                    || code instanceof For
                    || code instanceof ForEach;
            if (binds && ((Named) code).getName().equals(name)) {
                return Optional.of(code);
            }
        }
        EObject local = Variables.of(code, Set.of()).get(name);
        if (local instanceof Parameter) {
            return Optional.of(local);
        }
        EObject owner = code;
        Optional<ProtocolDef> protocol = protocolOf(file, code);
        if (protocol.isPresent() && Protocols.GIVEN.containsKey(name)) {
            return Optional.empty();
        }
        return protocol.flatMap(whole -> find(
                                owner.eContainer() instanceof Role role
                                        ? Protocols.members(role, SiteVariable.class)
                                        : ScenarioFile.within(whole, SiteVariable.class),
                                name)
                        .or(() -> find(Protocols.members(whole, OptionDef.class), name)))
                .or(() -> find(file.all(Param.class), name))
                .or(() -> find(file.all(SpaceDef.class), name))
                .or(() -> Optional.ofNullable(local));
    }

    private static Optional<EObject> find(List<? extends Named> candidates, String name) {
        return candidates.stream()
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .map(EObject.class::cast);
    }
}
