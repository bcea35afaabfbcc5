package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
import org.synclab.engine.World;
import org.synclab.engine.check.Answer;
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

        assertThat(reached).isEqualTo(views(naive, state -> !naive.violates(state)));
        assertThat(ends).isEqualTo(views(naive, naive::isOver));
        assertThat(findings.hasViolation().toBoolean())
                .isEqualTo(states.stream().anyMatch(naive::violates));
        assertThat(findings.hasDeadlock().toBoolean()).isEqualTo(states.stream().anyMatch(naive::deadlocks));
        assertThat(findings.starving().stream().map(starving -> starving.party().kind()))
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
            } else if (outcome != Outcome.LIMIT) {
                assertThat(ends).contains(view(run.world()));
                assertThat(outcome == Outcome.FINISHED || findings.deadlock() != null)
                        .isTrue();
            }
        }
        expectBoth("violation", findings.hasViolation());
        expectBoth("deadlock", findings.hasDeadlock());
        expectBoth("starvation", findings.hasStarvation());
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
        return world.space().stream()
                        .map(tuple -> "" + tuple.get(0) + tuple.get(1))
                        .toList() + " "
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
