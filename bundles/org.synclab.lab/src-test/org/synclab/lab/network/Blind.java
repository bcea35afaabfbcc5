package org.synclab.lab.network;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.synclab.engine.Driver;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;

/** A model whose search explores another one than runs, under those reductions. */
record Blind(Model real, Model searched, List<Reduction> offered) implements Model {
    @Override
    public World newWorld(Driver driver) {
        return real.newWorld(driver);
    }

    @Override
    public Function<Driver, World> newSearch(Set<String> wanted) {
        return searched.newSearch(wanted);
    }

    @Override
    public List<Reduction> reductions(Query query) {
        return offered;
    }

    @Override
    public List<String> figures() {
        return real.figures();
    }

    @Override
    public List<String> assumptions() {
        return real.assumptions();
    }
}
