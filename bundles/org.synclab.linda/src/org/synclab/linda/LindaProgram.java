package org.synclab.linda;

import java.util.List;
import java.util.function.Function;
import org.synclab.engine.Invariant;
import org.synclab.engine.Model;
import org.synclab.engine.Sight;
import org.synclab.engine.World;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.eval.Scope;
import org.synclab.linda.internal.compile.ProgramCompiler;
import org.synclab.linda.internal.compile.Sections;
import org.synclab.linda.internal.reduce.Observed;
import org.synclab.linda.internal.reduce.Reductions;
import org.synclab.linda.internal.vm.Program;
import org.synclab.linda.internal.world.LindaModel;
import org.synclab.linda.internal.world.StateScope;
import org.synclab.model.Expression;

/** A Linda scenario, compiled for one set of params. It is immutable, and safe for several threads. */
public final class LindaProgram {
    private final ScenarioFile file;
    private final Program program;
    private final Sections sections;
    private final boolean stamped;

    private LindaProgram(ScenarioFile file, Program program, Sections sections, boolean stamped) {
        this.file = file;
        this.stamped = stamped;
        this.program = program;
        this.sections = sections;
    }

    /**
     * Compiles the processes, procs and {@code init} of a scenario, and reads its {@code wake} rule.
     *
     * @throws ScenarioException if the file has errors, or a setting is wrong for these params
     */
    public static LindaProgram compile(ScenarioFile file, Params params) {
        if (file.hasErrors()) {
            throw new ScenarioException(file.diagnostics());
        }
        Sections sections = new Sections(file.model());
        return new LindaProgram(
                file, ProgramCompiler.compile(file, params, sections), sections, file.mayHaveStamps(params));
    }

    /** The program as the engine runs and checks it. The invariants must be the file's, compiled in the {@link #scope}. */
    public Model model(List<Invariant> invariants) {
        return new LindaModel(program, List.copyOf(invariants), new Reductions(file, program, sections)::of);
    }

    /** What a condition looks at that compiles in the {@link #scope}, in a search for a state where it has that value. */
    public Sight sight(Expression condition, boolean sought) {
        return Observed.in(condition, sought, sections, program.spaces());
    }

    /** Supplies {@code inside(…)} and {@code count(…)} to expressions about this program's worlds. */
    public Scope<World> scope() {
        return scope(world -> world);
    }

    /** The same, for expressions that are evaluated in something that has such a world. */
    public <C> Scope<C> scope(Function<C, World> world) {
        return new StateScope<>(sections, stamped, world);
    }

    /** The kinds of process, as {@link Party#kind} names them: those declared, and the procs that an eval runs. */
    public List<String> processKinds() {
        return program.kinds();
    }

    Program code() {
        return program;
    }
}
