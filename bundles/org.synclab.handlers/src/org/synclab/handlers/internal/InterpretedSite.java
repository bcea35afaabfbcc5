package org.synclab.handlers.internal;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.ModelException;
import org.synclab.handlers.Words;
import org.synclab.handlers.internal.SiteCode.Handling;
import org.synclab.interpreter.Routine;
import org.synclab.interpreter.Unset;
import org.synclab.language.value.EvaluationException;
import org.synclab.language.value.SetValue;
import org.synclab.language.value.Values;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Machine;
import org.synclab.network.Outside;
import org.synclab.protocol.Cue;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.Frozen;
import org.synclab.protocol.spi.Host;
import org.synclab.protocol.spi.Hosting;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Restamping;
import org.synclab.protocol.spi.Setting;
import org.synclab.protocol.spi.Snapshot;

/** A site whose handlers are interpreted, together with the instance of its kind's base class that they stand in for. */
final class InterpretedSite implements Machine, Host {
    private static final int MOST_FIRINGS = 10_000;
    private static final int MOST_NESTED = 100;
    private static final Object[] NOTHING = {};
    private static final Outside NOWHERE = effect -> {
        throw new EvaluationException("the first value of a var can have no effect; do this in 'on start'");
    };

    private final SiteCode code;
    private final int id;
    private final int sites;
    private final Setting setting;
    /** A kind's method may call a handler in turn, so there is one for each depth. */
    private final List<Runner> runners = new ArrayList<>(1);

    private Hosting.@Nullable Guest guest;
    private Object[] vars = NOTHING;
    private List<Held> held = List.of();
    private @Nullable SetValue others;
    private @Nullable SetValue neighbours;
    private Outside outside = NOWHERE;
    private int depth;
    private long rounds;
    private int handlerLine;
    private int failedAt;

    /** A message that no handler has fitted yet. */
    private record Held(int from, Letter letter) {
        @Override
        public String toString() {
            return letter + " from " + from;
        }
    }

    private record State(Snapshot inherited, List<Object> vars, List<Held> held) implements Restamping.Holder {
        @Override
        public State restamped(Restamping change) {
            return new State(
                    inherited.restamped(change),
                    Letter.restamped(vars, change),
                    held.stream()
                            .map(message -> new Held(message.from, message.letter.restamped(change)))
                            .toList());
        }
    }

    InterpretedSite(SiteCode code, int id, int sites, Setting setting) {
        this.code = code;
        this.id = id;
        this.sites = sites;
        this.setting = setting;
    }

    @Override
    public void handle(Input input, Outside effects) {
        handlerLine = 0;
        failedAt = 0;
        Consumer<Input> base = guest().handler();
        outside = effects;
        rounds = 0;
        try {
            if (input instanceof Input.Restarted) {
                loadDurables();
            }
            base.accept(input);
            if (input instanceof Input.Inspect inspect) {
                code.reviewer.review(setting, sites, inspect.review());
            } else {
                settle();
            }
        } catch (EvaluationException | IllegalArgumentException | IllegalStateException problem) {
            throw new HandlerFailure(String.valueOf(problem.getMessage()));
        } finally {
            outside = NOWHERE;
        }
    }

    /** What the stand-in does in place of one of its base class's methods. */
    private @Nullable Object called(int index, Object[] arguments) {
        Method method = code.overridden.get(index);
        if (Words.isForMessages(method)) {
            Held message = new Held((Integer) arguments[0], JavaValues.toLetter(arguments[1]));
            if (offer(message, false) == null) {
                held = Stream.concat(held.stream(), Stream.of(message)).toList();
            }
        } else if (Words.isForCues(method) && arguments[0] instanceof Cue cue) {
            if (firstFit(cue.verb(), cue.arguments().toArray(), 0, false) == null) {
                throw new HandlerFailure("no handler fits the timeline's " + new Letter(cue.verb(), cue.arguments()));
            }
        } else {
            Arrays.setAll(arguments, i -> JavaValues.toLanguage(arguments[i]));
            firstFit(method.getName(), arguments, 0, false);
        }
        return resultFor(method);
    }

    /** Runs a proc in place of a Java method or function, and gives its result. */
    @Nullable
    Object call(Routine entry, Method method, Object[] arguments) {
        run(entry, Stream.of(arguments).map(JavaValues::toLanguage).toArray(), false, false);
        return resultFor(method);
    }

    private @Nullable Object resultFor(Method method) {
        return method.getReturnType() == void.class
                ? null
                : JavaValues.toJava(
                        runners.get(depth).result, method.getGenericReturnType(), "the result of " + method.getName());
    }

    private @Nullable Handling offer(Held message, boolean probe) {
        return firstFit(message.letter.name(), message.letter.fields().toArray(), message.from, probe);
    }

    private @Nullable Handling firstFit(String name, Object[] values, long from, boolean probe) {
        List<Handling> candidates = code.handlers.getOrDefault(name, List.of());
        for (int i = 0; i < candidates.size(); i++) {
            Handling handling = candidates.get(i);
            if (handling.arity() < 0 || handling.arity() == values.length) {
                Object[] arguments = Arrays.copyOf(values, Math.max(0, handling.arity()) + 1);
                arguments[arguments.length - 1] = from;
                if (tryOut(handling, arguments, probe)) {
                    return handling;
                }
            }
        }
        return null;
    }

    /** A handler counts as run from its start, since a crash or a failure may end it. */
    private boolean tryOut(Handling handling, Object[] arguments, boolean probe) {
        int earlier = handlerLine;
        handlerLine = earlier != 0 || probe ? earlier : handling.line();
        boolean fits = run(handling.routine(), arguments, true, probe);
        handlerLine = fits ? handlerLine : earlier;
        return fits;
    }

    /** Runs the rules until none holds, then the oldest held message that fits, and so on until nothing is left to run. */
    private void settle() {
        do {
            for (int firings = 0; fire(); firings++) {
                if (firings == MOST_FIRINGS) {
                    throw runners.getFirst()
                            .failure(
                                    "the rules never settle: this one still holds after " + MOST_FIRINGS + " have run");
                }
            }
        } while (release());
        if (!code.waits.isEmpty()) {
            perform(new Effect.Await(code.waits.stream().anyMatch(wait -> run(wait, NOTHING, true, true))));
        }
    }

    private boolean fire() {
        for (int i = 0; i < code.rules.size(); i++) {
            if (run(code.rules.get(i), NOTHING, true, false)) {
                return true;
            }
        }
        return false;
    }

    private boolean release() {
        for (int i = 0; i < held.size(); i++) {
            if (offer(held.get(i), false) != null) {
                List<Held> rest = new ArrayList<>(held);
                rest.remove(i);
                held = List.copyOf(rest);
                return true;
            }
        }
        return false;
    }

    private boolean run(Routine routine, Object[] arguments, boolean guarded, boolean probe) {
        if (depth == MOST_NESTED) {
            throw new EvaluationException("handlers call one another more than " + MOST_NESTED + " deep");
        }
        if (depth == runners.size()) {
            runners.add(new Runner(this));
        }
        Runner runner = runners.get(depth++);
        try {
            boolean fits = runner.run(routine, arguments, guarded, probe);
            rounds += runner.rounds() + 1;
            if (rounds > Runner.ROUNDS) {
                throw runner.failure(Runner.ENDLESS);
            }
            return fits;
        } catch (HandlerFailure failure) {
            failedAt = failedAt != 0 ? failedAt : line();
            throw failure;
        } finally {
            depth--;
        }
    }

    private void loadDurables() {
        for (int slot = 0; slot < vars.length; slot++) {
            if (code.vars.get(slot).durable()
                    && perform(new Effect.Load(code.vars.get(slot).name())) instanceof Payload stored) {
                vars[slot] = JavaValues.toLanguage(stored.open());
            }
        }
    }

    Object get(int slot) {
        if (vars[slot] == Unset.VALUE) {
            throw new EvaluationException(
                    "the var '" + code.vars.get(slot).name() + "' has no value yet; declare it further up");
        }
        return vars[slot];
    }

    void set(int slot, Object value) {
        requireBody();
        if (code.vars.get(slot).durable() && vars[slot] != Unset.VALUE) {
            perform(new Effect.Store(code.vars.get(slot).name(), Payload.of(Letter.wrapping(value))));
        }
        vars[slot] = value;
    }

    void send(Letter letter, Object target) {
        Payload payload = Payload.of(letter);
        for (Object each : target instanceof Long || target.equals(Values.NONE)
                ? List.of(target)
                : Values.elements(target, "what follows 'to', if it is no site,")) {
            long to = Values.asInt(each, "the receiver of " + letter.name());
            if (to < 1 || to > sites) {
                throw new EvaluationException(
                        "cannot send " + letter + " to site " + to + ": the sites are 1 to " + sites);
            }
            perform(new Effect.Send((int) to, payload));
        }
    }

    /** Calls a method of the base class. */
    Object invoke(Method method, Object[] arguments) {
        try {
            return JavaValues.toLanguage(method.invoke(guest().instance(), arguments));
        } catch (InvocationTargetException thrown) {
            switch (thrown.getCause()) {
                case Error passing -> throw passing;
                case ModelException passing -> throw passing;
                case EvaluationException passing -> throw passing;
                case null, default ->
                    throw new EvaluationException(method.getName() + ": "
                            + thrown.getTargetException().getMessage());
            }
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean isInstalled() {
        return code.installed;
    }

    SetValue others() {
        SetValue known = others;
        return known != null
                ? known
                : (others = SetValue.of(LongStream.rangeClosed(1, sites)
                        .filter(site -> site != id)
                        .boxed()
                        .toArray()));
    }

    SetValue neighbours() {
        SetValue known = neighbours;
        return known != null
                ? known
                : (neighbours = SetValue.of(setting.options().neighbours(id).stream()
                        .map(Integer::longValue)
                        .toArray()));
    }

    @Override
    public @Nullable Object perform(Effect effect) {
        requireBody();
        return outside.perform(effect);
    }

    private void requireBody() {
        for (int i = 0; i < depth; i++) {
            if (runners.get(i).deciding) {
                throw new EvaluationException(
                        "a condition can have no effect, since it is tested again and again; move this into the body");
            }
        }
    }

    @Override
    public int line() {
        return depth == 0
                ? failedAt
                : code.installed ? 0 : runners.get(depth - 1).lineIn(code.setUp.usedFile());
    }

    @Override
    public int handlerLine() {
        return handlerLine;
    }

    @Override
    public int lineFor(Input input) {
        try {
            return probe(input) instanceof Handling handling ? handling.line() : 0;
        } catch (HandlerFailure later) {
            return 0;
        } finally {
            failedAt = 0;
        }
    }

    @Override
    public boolean wouldHold(Input input) {
        try {
            return input instanceof Input.Deliver && code.takesMessages && probe(input) == null;
        } catch (HandlerFailure later) {
            return false;
        } finally {
            failedAt = 0;
        }
    }

    private @Nullable Handling probe(Input input) {
        guest();
        rounds = 0;
        return switch (input) {
            case Input.Deliver(int from, Payload message) ->
                offer(new Held(from, JavaValues.toLetter(message.open())), true);
            case Input.Timeout(String name) -> firstFit("onTimer", new Object[] {name}, 0, true);
            default -> null;
        };
    }

    @Override
    public List<String> held() {
        return held.stream().map(Held::toString).toList();
    }

    @Override
    public void reset() {
        guest = null;
        held = List.of();
    }

    @Override
    public @Nullable Object variable(int index) {
        Object instance = guest().instance();
        int slot = index - code.inherited.size();
        if (slot < 0) {
            return Frozen.of(Fields.read(code.inherited.get(index), instance));
        }
        return Shown.of(slot < vars.length ? vars[slot] : Values.list(held()));
    }

    @Override
    public Object freeze() {
        return new State(code.codec.freezeFields(guest().instance()), List.of(vars), held);
    }

    @Override
    public void thaw(Object frozen) {
        State state = (State) frozen;
        Codec.thawFields(state.inherited, (guest == null ? newGuest() : guest()).instance());
        vars = state.vars.toArray();
        held = state.held;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public int sites() {
        return sites;
    }

    @Override
    public Setting setting() {
        return setting;
    }

    @Override
    public Codec codec() {
        return code.codec;
    }

    private Hosting.Guest guest() {
        Hosting.Guest known = guest;
        if (known == null) {
            known = newGuest();
            vars = new Object[code.vars.size()];
            Arrays.fill(vars, Unset.VALUE);
            try {
                run(code.setUp, NOTHING, false, false);
            } catch (HandlerFailure failure) {
                guest = null;
                throw failure;
            }
        }
        return known;
    }

    private Hosting.Guest newGuest() {
        try {
            Hosting.Guest created = Hosting.create(code.standIn.type(), this);
            code.standIn.connect(created.instance(), this::called);
            return guest = created;
        } catch (ReflectiveOperationException | LinkageError thrown) {
            throw new HandlerFailure("the kind's base class cannot be created: "
                    + Objects.requireNonNullElse(thrown.getCause(), thrown));
        }
    }
}
