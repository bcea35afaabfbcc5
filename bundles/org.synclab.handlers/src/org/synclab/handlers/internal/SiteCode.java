package org.synclab.handlers.internal;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.handlers.Words;
import org.synclab.interpreter.Routine;
import org.synclab.network.Machine;
import org.synclab.network.Role;
import org.synclab.protocol.Draw;
import org.synclab.protocol.Review;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Fields;
import org.synclab.protocol.spi.Setting;

/** One role of a protocol, compiled. It is equal only to itself. */
public final class SiteCode implements Role {
    final StandIn standIn;
    /** The methods that the stand-in overrides, by their index there. */
    final List<Method> overridden;
    /** The fields of the base class, which come first among the variables. */
    final List<Field> inherited;

    final List<Var> vars;
    final Routine setUp;
    /** By the name of a message, an event, a verb or an abstract method, in the order to try them. */
    final Map<String, List<Handling>> handlers;

    final List<Routine> rules;
    /** Each fits while the site waits. */
    final List<Routine> waits;

    final Codec codec;
    final Reviewer reviewer;
    /** Whether it comes from a plugin, so that no trace has its text. */
    final boolean installed;
    /** Whether its handlers get the messages, which a base class may keep to itself. */
    final boolean takesMessages;

    private final String name;
    private final List<Variable> variables;

    /** Says what the protocol itself has to say about a scenario. */
    @FunctionalInterface
    public interface Reviewer {
        void review(Setting setting, int sites, Review review);
    }

    /** A {@code var}. */
    record Var(String name, boolean durable, Draw.@Nullable Shape shape) {}

    /**
     * One handler.
     *
     * @param arity how many values it takes, or -1 if it names none and so takes any number
     * @param line where it stands in the protocol's file, or 0
     */
    record Handling(Routine routine, int arity, int line) {}

    SiteCode(String name, RoleCompiler compiled, Codec codec, Reviewer reviewer) {
        this.name = name;
        this.codec = codec;
        this.reviewer = reviewer;
        installed = compiled.installed;
        takesMessages = compiled.overridden.stream().anyMatch(Words::isForMessages);
        overridden = List.copyOf(compiled.overridden);
        standIn = StandIn.of(compiled.words.base(), overridden);
        inherited = Fields.of(compiled.words.base());
        vars = List.copyOf(compiled.vars.values());
        setUp = compiled.setUp;
        handlers = Map.copyOf(compiled.handlers);
        rules = List.copyOf(compiled.rules);
        waits = List.copyOf(compiled.waits);
        variables = Stream.of(
                        inherited.stream()
                                .map(field -> new Variable(
                                        field.getName(),
                                        field.getAnnotation(Draw.class) instanceof Draw draw ? draw.value() : null)),
                        vars.stream().map(each -> new Variable(each.name(), each.shape())),
                        Stream.of(new Variable("held messages", null)).filter(held -> compiled.mayHold))
                .flatMap(part -> part)
                .toList();
    }

    /** Whether it can play a site of which the referee asks that base class. */
    public boolean plays(Class<?> base) {
        return base.isAssignableFrom(standIn.type());
    }

    /** Whether it has a handler for that verb of the timeline. */
    public boolean hasVerb(String verb) {
        return handlers.containsKey(verb);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public List<Variable> variables() {
        return variables;
    }

    @Override
    public Machine newMachine(int site, int sites, Setting setting) {
        return new InterpretedSite(this, site, sites, setting);
    }
}
