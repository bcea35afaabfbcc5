package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.trace.Choice;
import org.synclab.trace.Outcome;

/** Holds the hunt and its shrunk runs against the plain search, on generated programs. */
class HuntTrustTest {
    @Provide
    Arbitrary<ToyProgram> programs() {
        return ToyProgram.any();
    }

    @Property(tries = 80, seed = "4", edgeCases = EdgeCasesMode.NONE)
    void itFindsOnlyWhatIsThereAndNearlyAsShort(@ForAll("programs") ToyProgram program) {
        Assume.that(new NaiveExplorer(program).explore(1000));
        Specimen specimen = Specimen.of(program.toString());
        Query query = Query.builder().keepGoing(true).plain(true).build();

        Findings all = Checker.check(specimen.model(), query, Watcher.NONE);
        Findings hunted = Checker.hunt(specimen.model(), query, 1, new Checker.Share(1, 1, 1), Watcher.NONE);

        assertThat(List.of(hunted.hasViolation(), hunted.hasDeadlock())).doesNotContain(Answer.NO);
        assertThat(all.violations().keySet()).containsAll(hunted.violations().keySet());
        hunted.violations().forEach((name, run) -> {
            assertThat(specimen.replay(run).run().trace().ending().violated()).contains(name);
            compare(run, all.violations().get(name));
        });
        if (hunted.deadlock() instanceof List<Choice> run) {
            assertThat(specimen.replay(run).run().trace().ending().outcome()).isEqualTo(Outcome.DEADLOCK);
            compare(run, all.deadlock());
        }
        Statistics.label("found all")
                .collect(hunted.violations().size() == all.violations().size()
                        && (hunted.deadlock() == null) == (all.deadlock() == null))
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 90));
    }

    private static void compare(List<Choice> shrunk, List<Choice> shortest) {
        assertThat(shortest).isNotNull();
        Statistics.label("as short")
                .collect(shrunk.size() <= shortest.size())
                .coverage(coverage -> coverage.check(true).percentage(share -> share > 90));
    }
}
