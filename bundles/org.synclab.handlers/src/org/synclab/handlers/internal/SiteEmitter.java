package org.synclab.handlers.internal;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.handlers.Words;
import org.synclab.handlers.internal.Runner.Act;
import org.synclab.handlers.internal.Runner.End;
import org.synclab.interpreter.Compute;
import org.synclab.interpreter.Instruction;
import org.synclab.interpreter.Label;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.compile.StatementEmitter;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.language.value.Builtin;
import org.synclab.language.value.Operators;
import org.synclab.language.value.Values;
import org.synclab.model.Block;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.Formal;
import org.synclab.model.Handler;
import org.synclab.model.Member;
import org.synclab.model.NameRef;
import org.synclab.model.Parameter;
import org.synclab.model.ProcDef;
import org.synclab.model.Send;
import org.synclab.model.SiteVariable;
import org.synclab.model.Statement;
import org.synclab.protocol.Message;

/** Compiles one routine of a site. */
final class SiteEmitter extends StatementEmitter {
    private static final Map<String, Function<InterpretedSite, Object>> GIVEN = Map.of(
            "self",
            site -> (long) site.id(),
            "sites",
            site -> (long) site.sites(),
            "others",
            InterpretedSite::others,
            "neighbours",
            InterpretedSite::neighbours);
    private static final String OPTION = "option";

    private final RoleCompiler role;
    private final Label misfit = new Label();

    SiteEmitter(RoleCompiler role, Routine routine) {
        super(role.routines, routine);
        this.role = role;
    }

    /** The routine that gives the vars their first values, in order. */
    void setUp(EObject source, List<SiteVariable> vars) {
        vars.forEach(each -> {
            value(each.getValue());
            store(each, each.getName());
        });
        code.emit(source, End.DONE);
        code.finish();
    }

    /** A routine that takes the handler's fields and then the sender. */
    void handler(Handler handler) {
        List<Integer> slots =
                handler.getFields().stream().map(field -> code.hiddenSlot()).toList();
        if (handler.getSender() instanceof Parameter sender) {
            code.slot(sender.getName());
        } else {
            code.hiddenSlot();
        }
        for (int i = 0; i < slots.size(); i++) {
            match(handler.getFields().get(i), slots.get(i));
        }
        guarded(handler, handler.getGuard(), handler.getBody());
    }

    /** A routine that fits if the condition holds. */
    void guarded(EObject source, @Nullable Expression condition, @Nullable Block body) {
        if (condition != null) {
            jumpIf(false, condition, misfit, "a condition");
        }
        code.emit(source, End.FITS);
        if (body != null) {
            block(body);
        }
        code.emit(source, End.DONE);
        code.place(misfit);
        code.emit(source, End.MISFIT);
        code.finish();
    }

    /** A routine through which Java calls a proc. It takes the arguments, and perhaps one more. */
    void entry(ProcDef proc, boolean used) {
        int arity = proc.getParameters().size();
        IntStream.rangeClosed(0, arity).forEach(slot -> code.hiddenSlot());
        code.emit(proc, End.FITS);
        IntStream.range(0, arity).forEach(slot -> code.emit(proc, new Compute.Load(slot)));
        code.emit(proc, new Compute.Call(role.proc(proc), arity, used));
        if (used) {
            code.emit(proc, new Act(1, (runner, operands) -> {
                runner.result = operands[0];
                return null;
            }));
        }
        code.emit(proc, End.DONE);
        code.finish();
    }

    private void match(Expression field, int slot) {
        String bound = field instanceof Formal formal
                ? formal.getVariable()
                : field instanceof NameRef bare && isVariable(bare.getName()) ? bare.getName() : null;
        if (field instanceof Formal formal && formal.getType() != FieldType.ANY) {
            FieldType type = formal.getType();
            code.emit(
                    field,
                    new Compute.Load(slot),
                    new Compute.Apply(1, false, given -> Values.typeOf(given[0]) == type),
                    new Compute.JumpIf(false, misfit, ""));
        } else if (bound == null && !(field instanceof Formal)) {
            value(field);
            code.emit(
                    field,
                    new Compute.Load(slot),
                    new Compute.Apply(2, true, both -> both[0].equals(both[1])),
                    new Compute.JumpIf(false, misfit, ""));
        }
        if (bound != null) {
            code.emit(field, new Compute.Load(slot), new Compute.Store(code.slot(bound)));
        }
    }

    @Override
    public boolean isVariable(String name) {
        return code.declares(name) || !role.vars.containsKey(name) && !isGiven(name) && super.isVariable(name);
    }

    @Override
    protected boolean isConstant(String name) {
        return !role.vars.containsKey(name)
                && (isGiven(name) ? !code.declares(name) && !name.equals("self") : super.isConstant(name));
    }

    private boolean isGiven(String name) {
        return GIVEN.containsKey(name) || role.ownOptions.contains(name);
    }

    @Override
    protected void name(EObject source, String name) {
        int slot = role.slotOf(name);
        if (code.declares(name) || slot < 0 && !isGiven(name)) {
            super.name(source, name);
        } else if (slot >= 0) {
            code.emit(source, new Act(0, (runner, none) -> runner.site.get(slot)));
        } else if (GIVEN.get(name) instanceof Function<InterpretedSite, Object> given) {
            code.emit(source, new Act(0, (runner, none) -> given.apply(runner.site)));
        } else {
            option(source, name);
        }
    }

    private void option(EObject source, String name) {
        code.emit(
                source,
                new Act(
                        0,
                        (runner, none) -> JavaValues.toLanguage(
                                runner.site.setting().options().value(name))));
    }

    @Override
    protected void store(EObject source, String name) {
        int slot = role.slotOf(name);
        if (code.declares(name) || slot < 0) {
            super.store(source, name);
        } else {
            act(source, 1, (site, operands) -> site.set(slot, operands[0]));
        }
    }

    @Override
    protected Instruction end() {
        return End.DONE;
    }

    @Override
    protected void ownStatement(Statement statement) {
        if (!(statement instanceof Send send)) {
            throw new ScenarioException(
                    Diagnostic.error(statement, "a protocol cannot do this; only a Linda program can"));
        }
        int arity = values(send.getArguments());
        value(send.getTarget());
        String name = send.getName();
        act(send, arity + 1, (site, operands) -> site.send(letter(name, operands, arity), operands[arity]));
    }

    private static Letter letter(String name, Object[] operands, int arity) {
        return new Letter(name, List.of(Arrays.copyOf(operands, arity)));
    }

    @Override
    protected boolean ownExpression(Expression expression, boolean used) {
        if (expression instanceof Member member) {
            member(member);
            return true;
        }
        if (!(expression instanceof Call call)) {
            return false;
        }
        String name = call.getName();
        if (role.words.functions().get(name) instanceof List<Method> overloads) {
            word(call, overloads, used);
        } else if (name.equals(OPTION) && used) {
            ExpressionCompiler.requireArguments(call, "name");
            Expression argument = call.getArguments().getFirst();
            if (!(Values.ofLiteral(argument) instanceof String option)) {
                throw new ScenarioException(
                        Diagnostic.error(argument, "name the option in quotes, as in option(\"k\")"));
            }
            if (!role.options.contains(option)) {
                throw new ScenarioException(Diagnostic.unknown(argument, OPTION, option, role.options));
            }
            option(call, option);
        } else if (Builtin.named(name).isEmpty()) {
            throw new ScenarioException(role.unknownFunction(call));
        } else {
            return false;
        }
        return true;
    }

    private void member(Member member) {
        Map<String, Set<Integer>> members = role.words.members();
        Set<Integer> indexes = members.getOrDefault(member.getName(), Set.of());
        if (indexes.size() != 1) {
            throw new ScenarioException(
                    indexes.isEmpty()
                            ? Diagnostic.unknown(member, "field", member.getName(), members.keySet())
                            : Diagnostic.error(
                                    member,
                                    "several of the kind's values have this field; write its index, one of "
                                            + indexes));
        }
        value(member.getTarget());
        code.emit(
                member,
                new Compute.Push((long) indexes.iterator().next()),
                new Compute.Apply(2, false, both -> Operators.index(both[0], both[1])));
    }

    private void word(Call call, List<Method> overloads, boolean used) {
        String name = call.getName();
        List<Expression> arguments = call.getArguments();
        Method method = overloads.stream()
                .filter(each -> each.getParameterCount() == arguments.size())
                .findFirst()
                .orElseThrow(() -> new ScenarioException(Diagnostic.error(
                        call,
                        "'" + name + "' takes "
                                + overloads.stream()
                                        .map(each -> "" + each.getParameterCount())
                                        .distinct()
                                        .sorted()
                                        .collect(Collectors.joining(" or "))
                                + " arguments, not " + arguments.size())));
        if (used && method.getReturnType() == void.class) {
            throw new ScenarioException(Diagnostic.error(call, "'" + name + "' gives no value"));
        }
        Type[] types = method.getGenericParameterTypes();
        for (int i = 0; i < types.length; i++) {
            argument(
                    arguments.get(i),
                    types[i],
                    (types.length == 1 ? "the argument" : "argument " + (i + 1)) + " of " + name);
        }
        code.emit(call, new Act(types.length, (runner, operands) -> {
            Object result = runner.site.invoke(method, operands);
            return used ? result : null;
        }));
    }

    /** Pushes the Java value, which stays on the stack only until the call. */
    private void argument(Expression argument, Type type, String what) {
        Class<?> raw = JavaValues.raw(type);
        if (raw == Message.class) {
            if (!(argument instanceof Call message)) {
                throw new ScenarioException(Diagnostic.error(
                        argument, what + " must be a message with its brackets, such as Token() or Request(3)"));
            }
            int arity = values(message.getArguments());
            String name = role.message(message);
            code.emit(argument, new Compute.Apply(arity, false, operands -> letter(name, operands, arity)));
        } else if (Words.takesProc(raw)) {
            Method function = Stream.of(raw.getMethods())
                    .filter(each -> Modifier.isAbstract(each.getModifiers()))
                    .findFirst()
                    .orElseThrow();
            String name = Values.ofLiteral(argument) instanceof String text ? text : "";
            Routine entry = role.entry(name, function)
                    .orElseThrow(() -> new ScenarioException(Diagnostic.error(
                            argument,
                            what + " must be the name, in quotes, of a proc that takes " + function.getParameterCount()
                                    + " arguments")));
            code.emit(
                    argument,
                    new Act(
                            0,
                            (runner, none) -> Proxy.newProxyInstance(
                                    raw.getClassLoader(),
                                    new Class<?>[] {raw},
                                    (proxy, method, given) ->
                                            runner.site.call(entry, method, given == null ? new Object[0] : given))));
        } else {
            value(argument);
            boolean shown = raw == String.class
                    && argument.eContainer() instanceof Call call
                    && call.getName().equals("note");
            code.emit(
                    argument,
                    new Compute.Apply(
                            1,
                            false,
                            given -> shown ? Values.printed(given[0]) : JavaValues.toJava(given[0], type, what)));
        }
    }

    private void act(EObject source, int arity, BiConsumer<InterpretedSite, Object[]> action) {
        code.emit(source, new Act(arity, (runner, operands) -> {
            action.accept(runner.site, operands);
            return null;
        }));
    }
}
