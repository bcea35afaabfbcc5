package org.synclab.lab.internal;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.World;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.eval.Scope;
import org.synclab.linda.LindaProgram;
import org.synclab.model.Expression;

/** A Linda program. */
public record LindaSubject(LindaProgram program, ScenarioFile file) implements Subject {
    @Override
    public Model model(List<Invariant> invariants) {
        return program.model(invariants);
    }

    @Override
    public <C> Scope<C> stateScope(Function<C, World> world) {
        return program.scope(world);
    }

    @Override
    public Collection<String> promises() {
        return List.of("critical");
    }

    @Override
    public String partyKind(Expression argument, Function<Expression, Object> constant) {
        String name = ExpectationScope.nameIn(argument, "starves(writer)");
        if (!program.processKinds().contains(name)) {
            throw new ScenarioException(Diagnostic.unknown(argument, "process", name, program.processKinds()));
        }
        return name;
    }

    @Override
    public String messageFigure(Expression argument, Object type) {
        throw new ScenarioException(Diagnostic.error(
                argument, "a Linda program sends no messages; its figures are operations and entries"));
    }
}
