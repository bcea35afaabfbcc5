package org.synclab.linda.internal.reduce;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.engine.Reduction;
import org.synclab.engine.Reduction.Blur;
import org.synclab.engine.check.Query;
import org.synclab.interpreter.compile.Loops;
import org.synclab.language.ScenarioFile;
import org.synclab.linda.internal.compile.Sections;
import org.synclab.linda.internal.reduce.Observed.Look;
import org.synclab.linda.internal.search.PartialOrder;
import org.synclab.linda.internal.search.StandIns;
import org.synclab.linda.internal.search.Symmetry;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.vm.Program;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.If;
import org.synclab.model.Init;
import org.synclab.model.Invariant;
import org.synclab.model.Named;
import org.synclab.model.Operation;
import org.synclab.model.OperationKind;
import org.synclab.model.ProcessDef;
import org.synclab.model.Spawn;
import org.synclab.space.Wake;

/** Decides which reductions are right for a program and a query. */
public final class Reductions {
    /** No other operation can tell that a tuple is absent. */
    private static final Set<OperationKind> BLIND =
            EnumSet.of(OperationKind.OUT, OperationKind.EVAL, OperationKind.IN, OperationKind.READ);

    private final Program program;
    private final List<Pattern> polled;
    private final List<Look> ofInvariants;

    /** The kinds of process of which there may be several, each with its parameters. */
    private final Map<String, List<String>> crowds = new HashMap<>();

    /** Whether processes start after init, so that their names depend on who has ended by then. */
    private final boolean breeds;

    /** Reads a program whose invariants are those of its file, and compile. */
    public Reductions(ScenarioFile file, Program program, Sections sections) {
        this.program = program;
        List<Operation> operations = inCode(file, Operation.class);
        List<Spawn> spawns = inCode(file, Spawn.class);
        polled = operations.stream()
                .filter(operation -> !BLIND.contains(operation.getKind()))
                .map(operation -> Observed.widest(operation.getSpace(), operation.getFields(), program.spaces()))
                .toList();
        ofInvariants = file.all(Invariant.class).stream()
                .flatMap(invariant ->
                        Observed.in(invariant.getCondition(), false, sections, program.spaces()).looks().stream())
                .toList();
        breeds = Stream.<EObject>concat(
                        spawns.stream(),
                        operations.stream().filter(operation -> operation.getKind() == OperationKind.EVAL))
                .anyMatch(start -> Loops.around(start).noneMatch(Init.class::isInstance));
        for (ProcessDef kind : file.all(ProcessDef.class)) {
            List<Spawn> own = spawns.stream()
                    .filter(spawn -> spawn.getName().equals(kind.getName()))
                    .toList();
            if (own.size() > 1 || own.stream().anyMatch(Reductions::mayRecur)) {
                crowds.put(
                        kind.getName(),
                        kind.getParameters().stream().map(Named::getName).toList());
            }
        }
    }

    private static <T> List<T> inCode(ScenarioFile file, Class<T> type) {
        return Stream.of(file.all(Init.class), file.all(ProcessDef.class), file.procs())
                .flatMap(List::stream)
                .flatMap(routine -> ScenarioFile.within(routine, type).stream())
                .toList();
    }

    private static boolean mayRecur(Spawn spawn) {
        return !(Loops.around(spawn)
                        .filter(outer -> !(outer instanceof Block || outer instanceof Branch || outer instanceof If))
                        .findFirst()
                        .orElseThrow()
                instanceof Init);
    }

    /** Those for that query. */
    public List<Reduction> of(Query query) {
        List<Look> looks = new ArrayList<>(ofInvariants);
        for (Query.Probe probe : query.probes()) {
            if (!(probe.sight() instanceof Observed observed)) {
                return List.of();
            }
            if (!probe.onlyAtEnds()) {
                looks.addAll(observed.looks());
            }
        }
        boolean hasWaiters = program.wake() != Wake.RACE;
        boolean ordersPartly =
                !program.observes() && (!hasWaiters || query.prefix().isEmpty());
        Set<Blur> ofOrder = EnumSet.of(Blur.VIOLATIONS, Blur.FAIRNESS, breeds ? Blur.ALL_TRAPS : Blur.IDLE_TRAPS);
        StandIns standIns = new StandIns(crowds);

        List<Reduction> reductions = new ArrayList<>();
        if (ordersPartly) {
            Independence independence = new Independence(polled, looks);
            reductions.add(new Reduction(
                    "partial order",
                    ofOrder,
                    (world, chooser) -> new PartialOrder(world, standIns, independence::mayComeFirst)));
        }
        // Waiters are served in the order of their names, so where there can be any, symmetry stands and falls with the
        // other.
        if (!crowds.isEmpty() && (!hasWaiters || ordersPartly)) {
            Set<Blur> blurs = EnumSet.of(Blur.FAIRNESS, Blur.ALL_TRAPS);
            blurs.addAll(hasWaiters ? ofOrder : Set.of());
            reductions.add(new Reduction("symmetry", blurs, (world, chooser) -> new Symmetry(world, standIns)));
        }
        return reductions;
    }
}
