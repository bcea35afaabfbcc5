package org.synclab.mutex;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.mutex.internal.MutexLibrary;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.testkit.TestKit;
import org.synclab.trace.EventKind;
import org.synclab.trace.Trace;

/** The workload does what the options say, and the monitor catches wrong algorithms. */
class MutexRefereeTest {
    private static final Lab LAB =
            new Lab(Catalog.fromClassPath().with(Barging.class, Overstaying.class, Favouring.class));
    private static final TestKit KIT =
            TestKit.of(new MutexLibrary(), () -> List.of(Barging.class, Overstaying.class, Favouring.class));

    @Algorithm(id = "barging")
    static class Barging extends MutexSite {
        @Override
        protected void onRequest() {
            enter();
        }

        @Override
        protected void onMessage(int from, Message message) {}

        @Override
        protected void onRelease() {}
    }

    @Algorithm(id = "overstaying")
    static final class Overstaying extends Barging {
        @Override
        protected void onRelease() {
            enter();
        }
    }

    /** A coordinator that always prefers the lowest site. */
    @Algorithm(id = "favouring")
    static final class Favouring extends MutexSite {
        record Request() implements Message {}

        record Grant() implements Message {}

        record Release() implements Message {}

        private final SortedSet<Integer> queue = new TreeSet<>();
        private boolean granted;

        @Override
        protected void onRequest() {
            send(1, new Request());
        }

        @Override
        protected void onMessage(int from, Message message) {
            switch (message) {
                case Request() -> queue.add(from);
                case Release() -> granted = false;
                default -> enter();
            }
            if (!granted && !queue.isEmpty()) {
                granted = true;
                send(queue.removeFirst(), new Grant());
            }
        }

        @Override
        protected void onRelease() {
            send(1, new Release());
        }
    }

    @Test
    void twoInsideAreCaught() {
        Trace trace = LAB.load("algorithm \"barging\" { requests = [1, 0, 1]  think = 0 }")
                .run()
                .trace();
        assertThat(trace.ending().violated()).containsExactly("critical");
        assertThat(trace.ending().reason()).contains("2 sites are inside the critical section (1, 3)");
        KIT.assertPasses("""
                param K = 2
                algorithm "barging" { k = K }
                expect check: violated(critical)
                expect check with K = 3: not violation
                """);
    }

    @Test
    void enteringWithoutARequestIsCaught() {
        KIT.assertPasses("""
                algorithm "overstaying" { sites = 1 }
                expect run: violated(requested) and not violated(critical) and entries == 1
                """);
    }

    @Test
    void anUnfairCoordinatorStarvesASite() {
        KIT.assertPasses("""
                param A = "favouring"
                algorithm A { requests = "forever" }
                expect check: starvation and not violation and not deadlock
                expect check with A = "central": not starvation
                """);
    }

    @Test
    void overtakesGrowWithTheRequestsOnlyIfTheAlgorithmIsUnfair() {
        KIT.assertPasses("""
                param A = "favouring"
                param R = 2
                algorithm A { requests = [R, R, 1] }
                expect check with R = 2: max(overtakes) == 4
                expect check with R = 3: max(overtakes) == 6
                expect check with A = "central", R = 3: max(overtakes) == 2
                expect check with A = "ricart-agrawala", R = 2: max(overtakes) == 2
                """);
    }

    @Test
    void aBusySiteMakesItsScriptedRequestOnLeaving() {
        Trace trace = LAB.load("""
                algorithm "barging" { sites = 2  requests = 9  hold = 10 }
                at 3 request 1
                at 4 request 1
                at 40 request 2
                """).run().trace();
        assertThat(IntStream.range(0, trace.events().size())
                        .mapToObj(trace.events()::get)
                        .filter(event -> event.kind() == EventKind.ENTER)
                        .map(event -> event.lifeline() + "@" + event.time()))
                .containsExactly("1@3", "1@13", "2@40");
    }

    @Test
    void sequentialLoadHasOneRequestAtATimeFromAnySite() {
        KIT.assertPasses("""
                algorithm "barging" { requests = [2, 0, 0]  load = "sequential" }
                expect check: not violation and min(entries) == 2 and max(entries) == 2 and possible(site(3).phase == "INSIDE")
                """);
    }

    @Test
    void aCrashFreesTheSectionAndARestartGoesOnWithTheRequests() {
        KIT.assertPasses("""
                param LOAD = "concurrent"
                algorithm "barging" { sites = 1  requests = 3  think = 0  hold = 10  load = LOAD }
                at 5 crash 1
                at 50 restart 1
                expect run: not violation and entries == 3
                expect run with LOAD = "sequential": not violation and entries == 3
                expect check: not violation and not deadlock and min(entries) == 2 and max(entries) == 3
                """);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "central" { requests = [1, 2] }                 | one number for each of the 3 sites
            "k-mutex" { permissions = 3 }                   | at most 2 permissions
            "maekawa" { sites = 10  quorums = "plane" }     | 7 and 13
            "maekawa-naive" { quorums = [[1], [1]] }        | each of the 3 sites
            "maekawa" { sites = 100000 }                    | at most 11000 sites
            "ricart-agrawala" { sites = 100000 }            | at most 2000 sites
            """)
    void optionsThatCannotWorkAreRefused(String block, String cause) {
        assertThatThrownBy(() -> LAB.load("algorithm " + block))
                .isInstanceOf(ScenarioException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "naimi-trehel" { k = 2 }                          | one site at a time
            "maekawa" { quorums = [[1], [1, 3], [3]] }        | sites 1 and 3 are disjoint
            "lamport" {} network { fifo = false }             | arrive in order
            "central" { load = "sequential" } at 0 request 1  | the load has no effect
            """)
    void doubtfulOptionsDrawAWarning(String block, String cause) {
        assertThat(LAB.load("algorithm " + block).warnings())
                .extracting(Diagnostic::message)
                .singleElement()
                .asString()
                .contains(cause);
    }
}
