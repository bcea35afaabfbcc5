package org.synclab.mutex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.lab.AlgorithmInfo;
import org.synclab.lab.Catalog;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.protocol.Assumption;
import org.synclab.trace.Ending;
import org.synclab.trace.Outcome;

/** Every right algorithm is safe, serves every request, and costs what theory says. */
class MutexCostsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    record Workload(
            List<Integer> requests, boolean sequential, int think, int hold, int delay, boolean fifo, int seed) {
        int sites() {
            return requests.size();
        }

        long entries() {
            return requests.stream().mapToLong(Integer::longValue).sum();
        }

        /** Runs an algorithm, sees that it serves everyone safely, and returns its messages. */
        long messages(String id, String options) {
            boolean needsFifo = LAB.catalog().find(id).orElseThrow().assumes().contains(Assumption.FIFO);
            String text = """
                    algorithm "%s" { sites = %s  requests = %s  load = "%s"  think = 0..%s  hold = 0..%s  %s }
                    network { delay = 1..%s  fifo = %s }
                    run { seed = %s }
                    """.formatted(
                            id,
                            sites(),
                            requests,
                            sequential ? "sequential" : "concurrent",
                            think,
                            hold,
                            options,
                            delay,
                            fifo || needsFifo,
                            seed);
            Ending ending = LAB.load(text).run().trace().ending();
            assertThat(ending.outcome()).as("%s%s", text, ending.reason()).isEqualTo(Outcome.FINISHED);
            assertThat(ending.figures()).as(text).containsEntry("entries", entries());
            return ending.figures().get("messages");
        }
    }

    @Provide
    Arbitrary<Workload> workloads() {
        Arbitrary<Integer> time = Arbitraries.of(1, 3, 10, 100);
        return Combinators.combine(
                        Arbitraries.integers().between(0, 4).list().ofMinSize(1).ofMaxSize(16),
                        Arbitraries.of(false, false, true),
                        time,
                        time,
                        time,
                        Arbitraries.of(false, true),
                        Arbitraries.integers().between(1, 1_000_000))
                .as(Workload::new);
    }

    @Property(tries = 60, seed = "1")
    void askingEveryone(@ForAll("workloads") Workload load) {
        long asked = (load.sites() - 1) * load.entries();
        assertThat(load.messages("ricart-agrawala", "")).isEqualTo(2 * asked);
        assertThat(load.messages("lamport", "")).isEqualTo(3 * asked);
        assertThat(load.messages("carvalho-roucairol", "")).isEven().isBetween(0L, 2 * asked);
        int k = 1 + load.seed() % load.sites();
        assertThat(load.messages("k-mutex", "k = " + k))
                .isBetween((2L * load.sites() - k - 1) * load.entries(), 2 * asked);
    }

    @Property(tries = 60, seed = "2")
    void passingAToken(@ForAll("workloads") Workload load) {
        long worst = load.sites() * load.entries();
        assertThat(load.messages("naimi-trehel", "tree = \"star\"")).isLessThanOrEqualTo(worst);
        assertThat(load.messages("naimi-trehel", "tree = \"chain\"")).isLessThanOrEqualTo(worst);
        assertThat(load.messages("suzuki-kasami", ""))
                .isLessThanOrEqualTo(worst)
                .matches(total -> total % load.sites() == 0);
        long height = Integer.toBinaryString(load.sites()).length() - 1;
        assertThat(load.messages("raymond-tree", "")).isEven().isLessThanOrEqualTo(4 * height * load.entries());
    }

    @Property(tries = 60, seed = "3")
    void askingACoordinator(@ForAll("workloads") Workload load) {
        long messages = load.messages("central", "");
        if (!load.sequential()) {
            assertThat(messages).isEqualTo(3 * (load.entries() - load.requests().getFirst()));
        }
    }

    @Property(tries = 200, seed = "4")
    void lockingAQuorum(@ForAll("workloads") Workload load) {
        long others = 2 * ((long) Math.ceil(Math.sqrt(load.sites())) - 1);
        assertThat(load.messages("maekawa", "")).isLessThanOrEqualTo(6 * others * load.entries());

        int order = 2 + load.seed() % 3;
        Workload plane = new Workload(
                Collections.nCopies(order * order + order + 1, 2),
                load.sequential(),
                load.think(),
                load.hold(),
                load.delay(),
                load.fifo(),
                load.seed());
        long uncontended = 3 * order * plane.entries();
        assertThat(plane.messages("maekawa", "quorums = \"plane\""))
                .isBetween(uncontended, load.sequential() ? uncontended : 5 * order * plane.entries());
    }

    @ParameterizedTest
    @CsvSource({"8, 2.593", "32, 4.027", "128, 5.425"})
    void naimiTrehelCostsAHarmonicNumber(int sites, double harmonic) {
        Experiment experiment = sequential("naimi-trehel", sites, 25_600 / sites);
        assertThat(messagesPerEntry(experiment)).isCloseTo(harmonic, withinPercentage(1));
        assertThat(experiment.cost().orElseThrow().most()).isCloseTo(harmonic, withinPercentage(0.02));
    }

    static Stream<String> rightAlgorithms() {
        return LAB.catalog().algorithms().stream()
                .filter(algorithm -> algorithm.kind().id().equals("mutex") && !algorithm.isWrong())
                .map(AlgorithmInfo::id);
    }

    @ParameterizedTest
    @MethodSource("rightAlgorithms")
    void theStatedCostIsTheMeasuredOne(String id) {
        Experiment experiment = sequential(id, 11, 200);
        assertThat(messagesPerEntry(experiment))
                .isCloseTo(experiment.cost().orElseThrow().most(), withinPercentage(3));
    }

    @Test
    void naimiTrehelRunsWithAHundredThousandSites() {
        Ending ending = LAB.load("algorithm \"naimi-trehel\" { sites = 100000 }")
                .run()
                .trace()
                .ending();
        assertThat(ending.outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(ending.figures()).containsEntry("entries", 100_000L);
    }

    private static Experiment sequential(String id, int sites, int requests) {
        return LAB.load(
                "algorithm \"%s\" { sites = %s  requests = %s  load = \"sequential\" }".formatted(id, sites, requests));
    }

    private static double messagesPerEntry(Experiment experiment) {
        Map<String, Long> figures = experiment.run().trace().ending().figures();
        return (double) figures.get("messages") / figures.get("entries");
    }
}
