package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.linda.NaiveExplorer.State;
import org.synclab.trace.Outcome;
import org.synclab.trace.Scene;

/** Holds the checker against a naive explorer, and the simulator against the checker, on generated programs. */
class CheckerTrustTest {
    @Provide
    Arbitrary<ToyProgram> programs() {
        return ToyProgram.any();
    }

    @Property(tries = 200, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void allThreeAgree(@ForAll("programs") ToyProgram program) {
        NaiveExplorer naive = new NaiveExplorer(program);
        Assume.that(naive.explore(1000));
        Set<State> states = naive.graph().keySet();
        Specimen specimen = Specimen.of(program + "run { steps = 60 }");
        Set<String> reached = ConcurrentHashMap.newKeySet();
        Set<String> ends = ConcurrentHashMap.newKeySet();
        Programs.explore(specimen.model(), List.of(collecting(false, reached), collecting(true, ends)));
        Findings findings = Programs.check(specimen);

        Map<State, Boolean> spinning = new NaiveStarvation(naive).spinningEnds();
        assertThat(spaces(reached)).isEqualTo(spaces(views(naive, state -> !naive.violates(state))));
        assertThat(ends).isEqualTo(views(naive, state -> naive.isOver(state) || spinning.containsKey(state)));
        assertThat(findings.hasViolation().toBoolean())
                .isEqualTo(states.stream().anyMatch(naive::violates));
        assertThat(findings.hasDeadlock().toBoolean())
                .isEqualTo(states.stream().anyMatch(naive::deadlocks) || spinning.containsValue(true));
        Query safety = Query.builder().keepGoing(true).maxStates(200_000).build();
        assertThat(Checker.check(specimen.model(), safety, Watcher.NONE).hasDeadlock())
                .isEqualTo(findings.hasDeadlock());
        assertThat(kindsStarving(findings))
                .containsExactlyInAnyOrderElementsOf(naive.ids()
                        .filter(new NaiveStarvation(naive)::starves)
                        .map(p -> "p" + p)
                        .toList());

        for (long seed = 1; seed <= 5; seed++) {
            Run run = specimen.simulate(seed);
            Programs.assertReplays(specimen, run.trace());
            Outcome outcome = run.trace().ending().outcome();
            if (outcome == Outcome.VIOLATION) {
                assertThat(findings.hasViolation()).isEqualTo(Answer.YES);
            } else if (outcome == Outcome.DEADLOCK && !run.world().isOver()) {
                assertThat(findings.hasDeadlock()).isEqualTo(Answer.YES);
            } else if (outcome != Outcome.LIMIT) {
                assertThat(ends).contains(view(run.world()));
                assertThat(outcome == Outcome.FINISHED || findings.deadlock() != null)
                        .isTrue();
            }
        }
        expectBoth("violation", findings.hasViolation());
        expectBoth("deadlock", findings.hasDeadlock());
        expectBoth("starvation", findings.hasStarvation());
        expectBoth("livelock", Answer.of(spinning.containsValue(true), true));
    }

    @Property(tries = 150, seed = "2", edgeCases = EdgeCasesMode.NONE)
    void pollingNeverImprovesAVerdict(@ForAll("programs") ToyProgram program, @ForAll long mask) {
        ToyProgram polling = program.polling(mask);
        Assume.that(!polling.equals(program) && new NaiveExplorer(polling).explore(2000));
        Findings before = Programs.check(program.toString());
        Findings after = Programs.check(polling.toString());
        assertThat(after.violations().keySet()).containsAll(before.violations().keySet());
        assertThat(before.deadlock() == null || after.deadlock() != null).isTrue();
        assertThat(kindsStarving(after)).containsAll(kindsStarving(before));
        // A tuple for a poller lies in the space, where it may pass the cap and so end a run sooner.
        if (!after.violations().containsKey("few")) {
            assertThat(Programs.ends(polling.toString())).isEqualTo(Programs.ends(program.toString()));
            if (before.bounds().get("entries") instanceof Findings.Bounds bounds) {
                Findings.Bounds polled = after.bounds().get("entries");
                assertThat(List.of(polled.min(), polled.max())).isEqualTo(List.of(bounds.min(), bounds.max()));
            }
        }
        expectBoth("deadlock", before.hasDeadlock());
    }

    private static List<String> kindsStarving(Findings findings) {
        return findings.starving().stream()
                .map(starving -> starving.party().kind())
                .toList();
    }

    /** Whoever ends after a skipped sleep ends early, which no property can see. */
    private static Set<String> spaces(Set<String> views) {
        return views.stream().map(view -> view.substring(0, view.indexOf(']'))).collect(Collectors.toSet());
    }

    /** Agreement means little unless the programs often go either way. */
    private static void expectBoth(String verdict, Answer answer) {
        Statistics.label(verdict).collect(answer).coverage(coverage -> {
            coverage.check(Answer.YES).percentage(share -> share > 10);
            coverage.check(Answer.NO).percentage(share -> share > 10);
        });
    }

    private static Query.Probe collecting(boolean onlyAtEnds, Set<String> views) {
        return new Query.Probe(onlyAtEnds, (world, figures) -> {
            if (world.violations().isEmpty()) {
                views.add(view(world));
            }
            return false;
        });
    }

    /** The tuples, and who has not ended. */
    private static String view(World world) {
        return world.scene().tuples().entrySet().stream()
                        .flatMap(copies -> Collections.nCopies(copies.getValue(), copies.getKey()).stream())
                        .map(tuple -> (tuple.space().isEmpty()
                                        ? tuple.toString()
                                        : tuple.toString().toUpperCase(Locale.ROOT))
                                .replaceAll("@.*|\\W", ""))
                        .sorted()
                        .toList()
                + " "
                + world.scene().actors().stream().map(Scene.Actor::name).toList();
    }

    private static Set<String> views(NaiveExplorer naive, Predicate<State> wanted) {
        return naive.graph().keySet().stream()
                .filter(wanted)
                .map(state -> state.tuples() + " "
                        + naive.ids()
                                .filter(p -> state.places().get(p).pc()
                                        < naive.toy(p).lines().size())
                                .map(p -> "p" + p)
                                .toList())
                .collect(Collectors.toSet());
    }
}
