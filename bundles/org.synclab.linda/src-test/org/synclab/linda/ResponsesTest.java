package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToLongFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.synclab.engine.Sight;
import org.synclab.engine.Watcher;
import org.synclab.engine.World;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.internal.Lasso;
import org.synclab.language.Syntax;
import org.synclab.language.eval.Compiled;
import org.synclab.linda.NaiveExplorer.State;
import org.synclab.trace.Ending;

/** Holds {@code eventually} and {@code leadsTo} against their definitions, on generated programs. */
class ResponsesTest {
    /** That a tuple with some tag is there or that somebody is in some section, or else the opposite; never at a violation. */
    record Claim(String what, boolean positive) {
        boolean holds(NaiveExplorer naive, State state) {
            boolean there = state.tuples().stream().anyMatch(tuple -> tuple.startsWith(what))
                    || naive.ids().anyMatch(p -> naive.section(state, p).equals(what));
            return !naive.violates(state) && there == positive;
        }

        BiPredicate<World, ToLongFunction<String>> in(Specimen specimen) {
            String text = what.equals("critical") ? "inside(critical) > 0" : "count(\"" + what + "\", _) > 0";
            Compiled<World> there = Compiled.of(
                    Syntax.expression(text),
                    specimen.params().constants(),
                    specimen.program().scope());
            return (world, figures) -> world.violations().isEmpty() && there.holds(world) == positive;
        }
    }

    @Provide
    Arbitrary<ToyProgram> programs() {
        return ToyProgram.any();
    }

    @Provide
    Arbitrary<Claim> claims() {
        return Combinators.combine(Arbitraries.of("a", "b", "critical"), Arbitraries.of(true, false))
                .as(Claim::new);
    }

    @Property(tries = 250, seed = "3", edgeCases = EdgeCasesMode.NONE)
    void bothAgreeWithTheNaiveEvaluator(
            @ForAll("programs") ToyProgram program, @ForAll("claims") Claim p, @ForAll("claims") Claim q) {
        NaiveExplorer naive = new NaiveExplorer(program);
        Assume.that(naive.explore(1000));
        // The last line makes the section known to programs that never enter it.
        Specimen specimen = Specimen.of(program + "process unused() { critical { } }");
        List<Query.Response> responses = List.of(
                new Query.Response(null, q.in(specimen), List.of(Sight.EVERYTHING)),
                new Query.Response(p.in(specimen), q.in(specimen), List.of(Sight.EVERYTHING)));
        List<List<State>> calls = List.of(
                naive.starts(),
                naive.graph().keySet().stream()
                        .filter(state -> p.holds(naive, state))
                        .toList());

        Findings findings = Checker.check(
                specimen.model(),
                Query.builder()
                        .keepGoing(true)
                        .starvation(true)
                        .responses(responses)
                        .build(),
                Watcher.NONE);

        assertThat(findings.starvationDecided()).isTrue();
        for (int i = 0; i < responses.size(); i++) {
            Findings.Letdown letdown = findings.letdowns().get(i);
            assertThat(letdown != null)
                    .isEqualTo(new NaiveStarvation(naive).mayLack(state -> q.holds(naive, state), calls.get(i)));
            if (letdown != null) {
                assertShows(specimen, responses.get(i), letdown);
            }
            Statistics.label("response " + i)
                    .collect(letdown == null ? "holds" : letdown.ends() ? "ends" : "cycles")
                    .coverage(coverage -> List.of("holds", "ends", "cycles")
                            .forEach(way -> coverage.check(way).percentage(share -> share > 5)));
        }
    }

    /** The run must be unanswered from some call on, all round its cycle too, and end or be fair. */
    private static void assertShows(Specimen specimen, Query.Response response, Findings.Letdown letdown) {
        boolean owed = false;
        for (int length = 1; length <= letdown.run().size(); length++) {
            World world =
                    specimen.replay(letdown.run().subList(0, length)).run().world();
            owed = (owed || response.isCalledFor(world, null, length == 1))
                    && !response.answer().test(world, null);
            assertThat(owed || length < letdown.cycleStart()).isTrue();
        }
        World last = specimen.replay(letdown.run()).run().world();
        assertThat(
                        letdown.ends()
                                ? !last.violations().isEmpty() || last.isOver()
                                : Lasso.confirms(
                                        specimen.model(), letdown.run(), new Ending.Cycle(letdown.cycleStart(), "")))
                .isTrue();
    }
}
