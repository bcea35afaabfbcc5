package org.synclab.linda.internal.world;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.synclab.engine.Driver;
import org.synclab.engine.Invariant;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.linda.internal.run.RunStore;
import org.synclab.linda.internal.search.SearchStore;
import org.synclab.linda.internal.search.Tables;
import org.synclab.linda.internal.vm.Program;

/** A compiled program with its invariants, as the engine sees it. */
public record LindaModel(Program program, List<Invariant> invariants, Function<Query, List<Reduction>> reductions)
        implements Model {
    static final String OPERATIONS = "operations";
    static final String ENTRIES = "entries";

    /** The names of the figures. */
    public static final List<String> FIGURES = List.of(OPERATIONS, ENTRIES);

    @Override
    public World newWorld(Driver driver) {
        Narrator narrator = new Narrator(driver.journal());
        return new LindaWorld<>(
                program,
                invariants,
                new RunStore(program.wake(), driver.agenda(), narrator, RunStore.Observer.NONE),
                driver,
                narrator);
    }

    @Override
    public Function<Driver, World> newSearch(Set<String> wanted) {
        Tables tables = new Tables();
        return driver -> new LindaWorld<>(
                program,
                invariants,
                new SearchStore(program.wake(), tables, driver.journal()),
                driver,
                new Narrator(Journal.NONE));
    }

    @Override
    public List<Reduction> reductions(Query query) {
        // Steps that are taken at once may change a response's conditions in another order.
        return query.responses().isEmpty() ? reductions.apply(query) : List.of();
    }

    @Override
    public List<String> figures() {
        return FIGURES;
    }

    @Override
    public List<String> assumptions() {
        String waking = switch (program.wake()) {
            case ANY -> "a new tuple goes to any one of the processes that wait for it (wake = \"any\")";
            case FIFO -> "a new tuple goes to the process that has waited longest (wake = \"fifo\")";
            case RACE -> "waiting processes compete with all others for a new tuple (wake = \"race\")";
        };
        return List.of(waking, "any matching tuple and any random value may be chosen");
    }

    @Override
    public boolean maySpin() {
        return program.maySpin();
    }
}
