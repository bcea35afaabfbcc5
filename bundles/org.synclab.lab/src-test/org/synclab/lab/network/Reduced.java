package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.engine.Driver;
import org.synclab.engine.Model;
import org.synclab.engine.Reduction;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.network.NetworkModel;
import org.synclab.network.NetworkSight;
import org.synclab.network.NetworkState;
import org.synclab.network.Role;

/** A network with one reduction, whether that would pay or not. */
record Reduced(NetworkModel plain, BiFunction<NetworkModel, Query, Optional<Reduction>> reduction) implements Model {
    @Override
    public World newWorld(Driver driver) {
        return plain.newWorld(driver);
    }

    @Override
    public Function<Driver, World> newSearch(Set<String> wanted) {
        return plain.newSearch(wanted);
    }

    @Override
    public List<Reduction> reductions(Query query) {
        return reduction.apply(plain, query).stream().toList();
    }

    @Override
    public List<String> figures() {
        return plain.figures();
    }

    @Override
    public Set<String> costlyFigures() {
        return plain.costlyFigures();
    }

    @Override
    public List<String> assumptions() {
        return plain.assumptions();
    }

    /**
     * What a check found.
     *
     * @param views all that a property has seen of one var at every site, and whether a run ended there; and every counter where a run is over
     */
    record Result(Findings findings, Set<List<Object>> views) {}

    /** Checks with one probe that looks at a var, if the seed picks one, and one that a run can satisfy. */
    Result check(long seed, UnaryOperator<Query.Builder> options) {
        SplittableRandom random = new SplittableRandom(~seed);
        String name = List.of("", "x", "y", "y").get(random.nextInt(4));
        int index = plain.protocol().role(1).variables().stream()
                .map(Role.Variable::name)
                .toList()
                .indexOf(name);
        Function<World, List<Object>> view = world -> IntStream.rangeClosed(
                        1, index < 0 ? 0 : plain.protocol().sites())
                .mapToObj(site -> ((NetworkState) world).variable(site, index))
                .toList();
        Set<List<Object>> views = new HashSet<>();
        NetworkSight sight = new NetworkSight(Set.of(name), false);
        List<Query.Probe> probes = new ArrayList<>();
        for (boolean atEnds : List.of(false, true)) {
            probes.add(new Query.Probe(atEnds, sight, (world, figures) -> {
                views.add(List.of(atEnds, view.apply(world)));
                if (world.isOver() && world.violations().isEmpty()) {
                    views.add(countersIn(world));
                }
                return false;
            }));
        }
        probes.add(new Query.Probe(
                random.nextBoolean(),
                sight,
                (world, figures) -> view.apply(world).equals(List.of(2L, 1L))));
        IntFunction<BiPredicate<World, ToLongFunction<String>>> shows = site -> {
            long value = random.nextInt(3);
            boolean same = random.nextBoolean();
            return (world, figures) -> index >= 0 && view.apply(world).get(site).equals(value) == same;
        };
        Query.Builder query = Query.builder()
                .responses(List.of(
                        new Query.Response(null, shows.apply(1), List.of(sight)),
                        new Query.Response(shows.apply(0), shows.apply(1), List.of(sight))))
                .figures(figures().stream()
                        .filter(figure -> !costlyFigures().contains(figure) || random.nextBoolean())
                        .toList())
                .probes(probes)
                .witnesses(true)
                .keepGoing(true)
                .starvation(true)
                .quickStates(0)
                .diagnoses(false)
                .threads(1);
        Query asked = options.apply(query).build();
        return new Result(
                Checker.check(
                        this,
                        asked.starvation()
                                ? asked
                                : asked.toBuilder().responses(List.of()).build(),
                        Watcher.NONE),
                views);
    }

    /** Holds a check against a complete plain one, and says whether the reduction had a part in it. Each replays its own runs. */
    boolean assertAgreement(long seed, Result expected) {
        boolean starvation = seed % 3 == 0;
        boolean keepGoing = seed % 5 != 0;
        Result result = check(
                seed,
                query -> query.starvation(starvation)
                        .keepGoing(keepGoing)
                        .maxStates(20 * expected.findings.states() + 1_000));
        Findings found = result.findings;
        assertThat(isFaulty(found)).as("a fault").isEqualTo(isFaulty(expected.findings));
        if (keepGoing || !isFaulty(found)) {
            assertThat(verdicts(found)).isEqualTo(verdicts(expected.findings));
            assertThat(result.views).containsAll(expected.views);
            if (starvation) {
                assertThat(starving(found)).isEqualTo(starving(expected.findings));
                assertThat(found.letdowns().keySet())
                        .isEqualTo(expected.findings.letdowns().keySet());
                assertThat(found.hasStarvation()).isEqualTo(expected.findings.hasStarvation());
            }
        }
        return !found.reductions().isEmpty();
    }

    /** Neither reduction may lose a state in which a run is over, whatever the properties read. */
    private static List<Object> countersIn(World world) {
        return world.scene().actors().stream()
                .<Object>flatMap(actor -> Stream.of("x", "y", "z", "fuel")
                        .map(name -> actor.variables().getOrDefault(name, "")))
                .toList();
    }

    static List<String> starving(Findings findings) {
        return findings.starving().stream().map(one -> one.party().name()).toList();
    }

    private static boolean isFaulty(Findings findings) {
        return !findings.violations().isEmpty() || findings.deadlock() != null;
    }

    private static Map<String, Object> verdicts(Findings findings) {
        Map<String, Object> verdicts = new TreeMap<>(Map.of(
                "stop", findings.stop(),
                "violation", findings.hasViolation(),
                "violated", findings.violations().keySet(),
                "deadlock", findings.hasDeadlock(),
                "ends", findings.anyEnd(),
                "chatter", findings.chatter(),
                "probes", findings.probed().stream().map(Optional::isPresent).toList()));
        findings.bounds()
                .forEach((figure, bounds) ->
                        bounds.max().ifPresent(max -> verdicts.put(figure, List.of(bounds.min(), max))));
        return verdicts;
    }
}
