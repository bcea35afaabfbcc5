package org.synclab.engine.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Model;
import org.synclab.engine.Replay;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.GraphModel.Edge;
import org.synclab.trace.Choice;
import org.synclab.trace.Ending;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;

class CheckerTest {
    private static final Origin ORIGIN = new Origin("", "", Map.of(), Map.of(), Map.of(), "graph", "", "check", 1);
    private static final GraphModel ENDLESS = new GraphModel(node -> List.of(new Edge(node + 1, 0)));
    private static final int NODES = 7;

    private static Query query(int maxStates, Duration timeout, int threads) {
        return Query.builder()
                .keepGoing(true)
                .starvation(true)
                .figures(List.of("cost"))
                .witnesses(true)
                .maxStates(maxStates)
                .timeout(timeout)
                .threads(threads)
                .build();
    }

    @Property(tries = 500, seed = "1")
    void boundsAgreeWithRelaxingEveryEdgeAndTheirWitnessesReachThem(@ForAll long seed) {
        Random random = new Random(seed);
        List<List<Edge>> edges = Stream.generate(() -> Stream.generate(
                                () -> new Edge(random.nextInt(NODES), Math.max(0, random.nextInt(6) - 3)))
                        .limit(random.nextInt(3))
                        .toList())
                .limit(NODES)
                .toList();
        GraphModel model = new GraphModel(edges::get);
        LongSummaryStatistics soon = costsOfEnds(edges, 3 * NODES);

        Findings.Bounds bounds =
                Checker.check(model, query(100, null, 1), Watcher.NONE).bounds().get("cost");

        if (soon.getCount() == 0) {
            assertThat(bounds).isNull();
            return;
        }
        assertThat(bounds.min()).isEqualTo(soon.getMin()).isEqualTo(costOf(model, bounds.minRun()));
        if (costsOfEnds(edges, 30 * NODES).getMax() > soon.getMax()) {
            assertThat(bounds.max()).isEmpty();
        } else {
            assertThat(bounds.max()).hasValue(soon.getMax()).hasValue(costOf(model, bounds.maxRun()));
        }
    }

    @Test
    void threadsChangeNoResultEvenAtALimit() {
        GraphModel wide = new GraphModel(node -> node % 1009 == 1008
                ? List.of()
                : List.of(
                        new Edge((node * 7 + 1) % 60_013, 0),
                        new Edge((node * 3 + 2) % 60_013, 0),
                        new Edge((node + 5) % 60_013, 0)));
        for (int limit : new int[] {30_000, 100_000}) {
            Findings alone = Checker.check(wide, query(limit, null, 1), Watcher.NONE);
            assertThat(alone.states()).isGreaterThanOrEqualTo(30_000);
            assertThat(Checker.check(wide, query(limit, null, 4), Watcher.NONE)).isEqualTo(alone);
        }
    }

    @Test
    void aModelWithExactlyAsManyStatesAsAllowedIsDecided() {
        GraphModel line = new GraphModel(node -> node < 9 ? List.of(new Edge(node + 1, 1)) : List.of());
        assertThat(Checker.check(line, query(10, null, 1), Watcher.NONE).isComplete())
                .isTrue();
        assertThat(Checker.check(line, query(9, null, 1), Watcher.NONE).stop()).isEqualTo(Stop.STATE_LIMIT);
    }

    @Test
    void aSearchCutShortDecidesNothingAndNamesWhatGrows() {
        Findings findings = Checker.check(ENDLESS, query(500, null, 2), Watcher.NONE);
        assertThat(List.of(findings.hasViolation(), findings.hasDeadlock(), findings.hasStarvation()))
                .containsOnly(Answer.OPEN);
        assertThat(findings.bounds()).isEmpty();
        assertThat(findings.growing()).isEqualTo("the variable node of walker keeps growing (it has reached 499)");
    }

    @Test
    void aCountdownIsNotSaidToGrow() {
        GraphModel countdown = new GraphModel(node -> List.of(new Edge(node == 0 ? 1000 : node - 1, 0)));

        assertThat(Checker.check(countdown, query(500, null, 2), Watcher.NONE).growing())
                .isEmpty();
    }

    @Test
    void timeAndCancellationStopAnEndlessSearch() {
        assertThat(Checker.check(ENDLESS, query(Query.MAX_STATES, Duration.ofMillis(20), 2), Watcher.NONE)
                        .stop())
                .isEqualTo(Stop.TIME_LIMIT);
        AtomicInteger looks = new AtomicInteger();
        Watcher impatient = new Watcher() {
            @Override
            public boolean isCancelled() {
                return looks.incrementAndGet() > 100;
            }
        };
        assertThat(Checker.check(ENDLESS, query(Query.MAX_STATES, null, 2), impatient)
                        .stop())
                .isEqualTo(Stop.CANCELLED);
    }

    @Test
    void aStateWithTooManySuccessorsIsALimitAndNoVerdict() {
        List<Edge> fan = IntStream.rangeClosed(1, Stop.MAX_SUCCESSORS + 1)
                .mapToObj(target -> new Edge(target, 0))
                .toList();
        Findings findings = Checker.check(
                new GraphModel(node -> node == 0 ? fan : List.of()), query(1_000_000, null, 2), Watcher.NONE);
        assertThat(findings.stop()).isEqualTo(Stop.BRANCHING);
        assertThat(findings.hasDeadlock()).isEqualTo(Answer.OPEN);
    }

    private static long costOf(Model model, List<Choice> run) {
        Ending ending = Replay.of(run, model, ORIGIN, "open").run().trace().ending();
        assertThat(ending.outcome()).isEqualTo(Outcome.FINISHED);
        return ending.figures().get("cost");
    }

    /** The costs of all runs that end within that many steps. */
    private static LongSummaryStatistics costsOfEnds(List<List<Edge>> edges, int steps) {
        Set<Edge> reached = new HashSet<>(Set.of(new Edge(0, 0)));
        Set<Edge> fresh = Set.copyOf(reached);
        for (int step = 0; step < steps; step++) {
            fresh = fresh.stream()
                    .flatMap(at -> edges.get(at.target()).stream()
                            .map(edge -> new Edge(edge.target(), at.cost() + edge.cost())))
                    .filter(reached::add)
                    .collect(Collectors.toSet());
        }
        return reached.stream()
                .filter(at -> edges.get(at.target()).isEmpty())
                .mapToLong(Edge::cost)
                .summaryStatistics();
    }
}
