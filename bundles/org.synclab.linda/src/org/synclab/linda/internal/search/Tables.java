package org.synclab.linda.internal.search;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.synclab.engine.Interner;
import org.synclab.engine.Violation;
import org.synclab.linda.internal.vm.Local;
import org.synclab.linda.internal.vm.Need;
import org.synclab.linda.internal.vm.ProcessMachine;
import org.synclab.linda.internal.vm.Regions;
import org.synclab.linda.internal.vm.Tuple;
import org.synclab.linda.internal.world.Identity;

/** What the worlds of one search share, so that the machine runs once for each situation and answer. */
public final class Tables {
    final Interner<Tuple> tuples = new Interner<>();
    final Interner<Violation> faults = new Interner<>();
    private final Interner<Situation> numbered = new Interner<>();
    private final Interner<Identity> parties = new Interner<>();
    private final Interner<Regions> regions = new Interner<>();
    private final Map<Key, Situation> situations = new ConcurrentHashMap<>();

    private record Key(Identity who, Local local) {}

    public Tables() {
        regions.id(Regions.NONE);
    }

    Situation situation(Identity who, Local local) {
        return situations.computeIfAbsent(new Key(who, local.cleared()), this::create);
    }

    private Situation create(Key key) {
        Tuple tuple = switch (key.local().need()) {
            case Need.Put put -> put.tuple();
            case Need.Match match -> match.pattern().onlyMatch();
            default -> null;
        };
        return new Situation(
                key.who(),
                key.local(),
                parties.id(key.who()),
                tuple == null ? Situation.UNKNOWN : tuples.id(tuple),
                regions.id(key.local().regions()));
    }

    Situation.Edge explore(Situation from, Object answer, ProcessMachine machine) {
        Situation target = situation(from.who, machine.resume(from.local, answer));
        Situation.Edge edge = new Situation.Edge(answer, target, machine.rounds(), machine.movedOn());
        from.remember(edge);
        return edge;
    }

    int id(Situation situation) {
        int id = situation.id;
        if (id == Situation.UNKNOWN) {
            id = numbered.id(situation);
            situation.id = id;
        }
        return id;
    }

    Situation situation(int id) {
        return numbered.get(id);
    }

    Identity identity(int party) {
        return parties.get(party);
    }
}
