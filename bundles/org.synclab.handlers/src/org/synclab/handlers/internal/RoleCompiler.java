package org.synclab.handlers.internal;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.SequencedSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.handlers.Words;
import org.synclab.handlers.internal.SiteCode.Handling;
import org.synclab.handlers.internal.SiteCode.Var;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.compile.Routines;
import org.synclab.language.Diagnostic;
import org.synclab.language.Names;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.Protocols;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Builtin;
import org.synclab.model.Call;
import org.synclab.model.Handler;
import org.synclab.model.Members;
import org.synclab.model.NameRef;
import org.synclab.model.OptionDef;
import org.synclab.model.ProcDef;
import org.synclab.model.ProtocolDef;
import org.synclab.model.ProtocolMember;
import org.synclab.model.Rule;
import org.synclab.model.SiteVariable;
import org.synclab.model.TimelineEntry;
import org.synclab.model.Waiting;
import org.synclab.protocol.Draw;
import org.synclab.protocol.spi.Codec;

/** Compiles the members of one role, and refuses what does not fit the words of its kind. */
public final class RoleCompiler {
    final Routines routines;
    final Words words;
    final Set<String> options;
    final Set<String> ownOptions;
    final SequencedMap<String, Var> vars = new LinkedHashMap<>();
    final SequencedSet<Method> overridden = new LinkedHashSet<>();
    final Map<String, List<Handling>> handlers = new HashMap<>();
    final List<Routine> rules = new ArrayList<>();
    final List<Routine> waits = new ArrayList<>();
    final Routine setUp;
    final boolean installed;
    boolean mayHold;

    private final ScenarioFile file;
    private final ProtocolDef protocol;
    private final Members owner;
    private final List<Words> everyKind;
    private final Set<ProcDef> procs = new HashSet<>();
    private final Deque<ProcDef> uncompiled = new ArrayDeque<>();

    /**
     * A compiler for the members that the protocol has for all, and those of the owner if that is one of its roles.
     *
     * @param options the names of the kind's options and the protocol's
     * @param everyKind for hints at a kind that has an unknown word
     */
    public RoleCompiler(
            ScenarioFile file,
            Params params,
            ProtocolDef protocol,
            Members owner,
            Words words,
            Set<String> options,
            List<Words> everyKind,
            boolean installed) {
        this.file = file;
        this.installed = installed;
        this.protocol = protocol;
        this.owner = owner;
        this.words = words;
        this.options = options;
        this.everyKind = everyKind;
        routines = new Routines(file, params);
        ownOptions = members(OptionDef.class).stream().map(OptionDef::getName).collect(Collectors.toSet());
        setUp = routines.declare("var", false, protocol);
    }

    /**
     * The role's code.
     *
     * @throws ScenarioException at its first mistake
     */
    public SiteCode compile(Codec codec, SiteCode.Reviewer reviewer) {
        file.procs().forEach(proc -> routines.declareNamed(proc.getName(), false, proc));
        members(SiteVariable.class)
                .forEach(each -> vars.put(each.getName(), new Var(each.getName(), each.isDurable(), shapeOf(each))));
        members(ProtocolMember.class).forEach(this::reach);
        new SiteEmitter(this, setUp).setUp(protocol, members(SiteVariable.class));
        members(Handler.class).forEach(this::handler);
        members(Rule.class)
                .forEach(rule -> rules.add(
                        routine(rule, emitter -> emitter.guarded(rule, rule.getCondition(), rule.getBody()))));
        members(Waiting.class)
                .forEach(wait -> waits.add(routine(wait, emitter -> emitter.guarded(wait, wait.getCondition(), null))));
        fulfilDuties();
        while (!uncompiled.isEmpty()) {
            ProcDef proc = uncompiled.remove();
            reach(proc);
            new SiteEmitter(this, routines.named(proc.getName())).proc(proc);
        }
        routines.finish();
        return new SiteCode(owner.getName(), this, codec, reviewer);
    }

    int slotOf(String name) {
        return vars.containsKey(name) ? List.copyOf(vars.keySet()).indexOf(name) : -1;
    }

    /** Only the procs that a role can reach are compiled for it, as the others may use words that it lacks. */
    Routine proc(ProcDef proc) {
        if (procs.add(proc)) {
            uncompiled.add(proc);
        }
        return routines.named(proc.getName());
    }

    /** A routine through which that Java method is answered by the proc of that name, if it has as many parameters. */
    Optional<Routine> entry(String name, Method method) {
        return file.procs().stream()
                .filter(proc ->
                        proc.getName().equals(name) && proc.getParameters().size() == method.getParameterCount())
                .findFirst()
                .map(proc -> routine(proc, emitter -> emitter.entry(proc, method.getReturnType() != void.class)));
    }

    /** The name of a message that is handed to one of the kind's methods. */
    String message(Call message) {
        Map<String, List<Handler>> all = Protocols.messages(protocol);
        List<Handler> named = all.getOrDefault(message.getName(), List.of());
        if (named.isEmpty()) {
            throw new ScenarioException(Diagnostic.unknown(message, "message", message.getName(), all.keySet()));
        }
        if (named.stream()
                .noneMatch(handler ->
                        handler.getFields().size() == message.getArguments().size())) {
            throw new ScenarioException(Diagnostic.error(
                    message,
                    "the handler of " + message.getName() + " takes "
                            + named.getFirst().getFields().size() + " fields, not "
                            + message.getArguments().size()));
        }
        return message.getName();
    }

    Diagnostic unknownFunction(Call call) {
        String name = call.getName();
        List<String> known = Stream.of(
                        words.functions().keySet().stream(),
                        Stream.of(Builtin.values()).map(each -> each.name().toLowerCase(Locale.ROOT)),
                        file.procs().stream().map(ProcDef::getName))
                .flatMap(names -> names)
                .toList();
        return elsewhere(call, name, other -> other.functions().containsKey(name))
                .orElseGet(() -> Diagnostic.unknown(call, "function", name, known));
    }

    private Optional<Diagnostic> elsewhere(EObject at, String name, Predicate<Words> offers) {
        return everyKind.stream()
                .filter(offers)
                .findFirst()
                .map(other -> Diagnostic.error(
                        Positions.ofName(at),
                        other.kind().id().equals(words.kind().id())
                                ? "'" + name + "' belongs in 'role " + other.role() + "'"
                                : "'" + name + "' is a word of another kind; write: protocol " + protocol.getName()
                                        + " solves \"" + other.kind().id() + "\""));
    }

    private void reach(EObject code) {
        ScenarioFile.within(code, Call.class)
                .forEach(call -> file.procCalledBy(call).ifPresent(this::proc));
    }

    private void handler(Handler handler) {
        boolean message = Protocols.isMessage(handler.getName());
        int arity =
                message || !handler.getFields().isEmpty() ? handler.getFields().size() : -1;
        String key = message ? handler.getName() : eventOf(handler);
        mayHold |= message
                && (handler.getGuard() != null || !handler.getFields().stream().allMatch(this::takesAnything));
        handlers.computeIfAbsent(key, first -> new ArrayList<>())
                .add(new Handling(
                        routine(handler, emitter -> emitter.handler(handler)),
                        arity,
                        installed ? 0 : Positions.line(handler)));
    }

    private boolean takesAnything(EObject field) {
        return field instanceof NameRef bare && new SiteEmitter(this, setUp).isVariable(bare.getName());
    }

    /** The name of the method that the handler stands for, or its own if it is for a verb of the timeline. */
    private String eventOf(Handler handler) {
        String name = handler.getName();
        Set<String> known = words.events().entrySet().stream()
                .filter(event -> !Words.isForMessages(event.getValue()) && !Words.isForCues(event.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        if (known.contains(name) && words.events().get(name) instanceof Method event) {
            if (!handler.getFields().isEmpty() && handler.getFields().size() != event.getParameterCount()) {
                throw new ScenarioException(Diagnostic.error(
                        handler,
                        "'" + name + "' comes with " + event.getParameterCount() + " values, not "
                                + handler.getFields().size()));
            }
            overridden.add(event);
            return event.getName();
        }
        boolean scripted = file.all(TimelineEntry.class).stream()
                .anyMatch(entry -> entry.getVerb().equals(name));
        if (words.takesCues() && (scripted || Names.nearest(name, known).isEmpty())) {
            words.events().values().stream().filter(Words::isForCues).forEach(overridden::add);
            return name;
        }
        throw new ScenarioException(elsewhere(
                        handler,
                        name,
                        other -> other.events().containsKey(name)
                                && !other.base().equals(words.base())
                                && !name.equals("message"))
                .orElseGet(() -> Diagnostic.unknown(handler, "event", name, known)));
    }

    private void fulfilDuties() {
        words.events().forEach((name, event) -> {
            if (Words.isForMessages(event)) {
                overridden.add(event);
            } else if (Modifier.isAbstract(event.getModifiers()) && !overridden.contains(event)) {
                throw new ScenarioException(Diagnostic.error(
                        owner,
                        "a " + words.kind().id() + " protocol needs a handler 'on " + name + " { … }'"
                                + (owner == protocol ? "" : " in this role")));
            }
        });
        for (Method duty : words.duties()) {
            Routine entry = entry(duty.getName(), duty)
                    .orElseThrow(() -> new ScenarioException(Diagnostic.error(
                            owner,
                            "a " + words.kind().id() + " protocol needs a proc '" + duty.getName() + "' that takes "
                                    + duty.getParameterCount() + " arguments")));
            overridden.add(duty);
            handlers.put(duty.getName(), List.of(new Handling(entry, duty.getParameterCount(), 0)));
        }
    }

    private Routine routine(EObject source, Consumer<SiteEmitter> emit) {
        Routine routine = routines.declare("on", false, source);
        emit.accept(new SiteEmitter(this, routine));
        return routine;
    }

    private static Draw.@Nullable Shape shapeOf(SiteVariable variable) {
        return variable.getShape() instanceof String word
                ? Spelling.constant(Draw.Shape.class, word, variable, "shape")
                : null;
    }

    private <T> List<T> members(Class<T> type) {
        return Protocols.members(owner, type);
    }
}
