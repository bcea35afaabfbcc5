package org.synclab.interpreter.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Outlook;
import org.synclab.interpreter.Routine;
import org.synclab.language.Params;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.NoneValue;
import org.synclab.language.value.Values;
import org.synclab.model.Call;

/** The routines that are compiled together from a scenario that has no errors, and what they have in common. */
public final class Routines {
    private final ScenarioFile file;
    private final Params params;
    private final List<Routine> all = new ArrayList<>();
    /** Processes and procs, of which no two share a name. */
    private final Map<String, Routine> named = new HashMap<>();

    public Routines(ScenarioFile file, Params params) {
        this.file = file;
        this.params = params;
    }

    /** A new routine without code. */
    public Routine declare(String name, boolean daemon, EObject source) {
        String usedFile = isOwn(source) ? "" : Positions.of(source).source().name();
        Routine routine = new Routine(all.size(), name, daemon, usedFile);
        all.add(routine);
        return routine;
    }

    /** The same for one that code can name. */
    public void declareNamed(String name, boolean daemon, EObject source) {
        named.put(name, declare(name, daemon, source));
    }

    public Routine named(String name) {
        return Objects.requireNonNull(named.get(name));
    }

    /** The proc that a call names, or null if it names none. */
    public @Nullable Routine calledBy(Call call) {
        return file.procCalledBy(call).isPresent() ? named(call.getName()) : null;
    }

    /** Whether it stands in the scenario itself, rather than in a used file. */
    public boolean isOwn(EObject source) {
        return file.owns(source);
    }

    public Loops loops() {
        return new Loops(file, params);
    }

    /** All of them, each at its number, once each that can be called has its code. */
    public List<Routine> finish() {
        Outlook.define(all.stream().filter(Routine::isDefined).toList());
        return List.copyOf(all);
    }

    Set<String> paramNames() {
        return params.constants().keySet();
    }

    /** The value of a name that is no variable: a param's or a space, or else none; otherwise null. */
    @Nullable
    Object param(String name) {
        Object value = params.constants().get(name);
        return value == null && name.equals(NoneValue.NAME) ? Values.NONE : value;
    }
}
