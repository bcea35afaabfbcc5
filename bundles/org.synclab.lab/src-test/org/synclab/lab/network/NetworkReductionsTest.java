package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.LongFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Reduction;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.network.NetworkModel;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.protocol.NetworkSite;

/** Holds the reductions against the plain search. {@code -Dsynclab.protocols=N} tries that many of each sort. */
class NetworkReductionsTest {
    private static final int PROTOCOLS = Integer.getInteger("synclab.protocols", 60);
    private static final int FIRST_SEED = Integer.getInteger("synclab.firstProtocol", 0);
    private static final int MAX_STATES = 1_500;

    @Test
    void postponingChangesNoVerdict() {
        assertOftenUseful(
                seed -> new Protocols(seed, 3).withQuietHandlers(),
                NetworkModel::postponement,
                NetworkReductionsTest::agrees);
    }

    @Test
    void normalisingStampsChangesNoVerdict() {
        assertOftenUseful(
                seed -> new Protocols(seed, 2).withStamps(false),
                NetworkModel::stampNormalisation,
                NetworkReductionsTest::agrees);
    }

    @Test
    void withEndlessStampsNothingIsRuledOutThatThePlainSearchFinds() {
        assertOftenUseful(
                seed -> new Protocols(seed, 2).withStamps(true),
                NetworkModel::stampNormalisation,
                NetworkReductionsTest::covers);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ricart-agrawala",
                "carvalho-roucairol",
                "carvalho-roucairol-naive",
                "lamport",
                "k-mutex-naive",
                "maekawa",
                "suzuki-kasami"
            })
    void norDoTheyForTheBuiltInAlgorithms(String id) {
        for (String network : List.of("", "fifo = false")) {
            String scenario = "algorithm \"" + id + "\" { sites = 2  requests = 2 } network { " + network + " }";
            for (long seed = 1; seed <= 3; seed++) {
                agrees(reduced(scenario, NetworkModel::postponement), seed);
                agrees(reduced(scenario, NetworkModel::stampNormalisation), seed);
            }
        }
    }

    /** The wrong order leaves site 2 stuck while the token circles, and both messages may stay in flight all that time. */
    @Test
    void postponingHidesNoLivelock() {
        assertAgrees("""
                protocol p {
                  var x := 0  var y := 0
                  waiting while self == 2 and y == 0
                  on start { if self == 1 { send A(1) to 2  send A(2) to 2  send Token to 3 } }
                  on A(v) { if x == 1 { y := 1 } else { x := v } }
                  on Token from j { send Token to j }
                }
                algorithm "p" { sites = 3 }
                network { fifo = false }
                """);
    }

    @Test
    void aBackgroundTimerDoesNotFireAfterTheLastDelivery() {
        assertAgrees("""
                protocol p {
                  var z := 0
                  on start { if self == 1 { send A to 2 } else { setBackgroundTimer("t", 1) } }
                  on A { z := 1 }
                  on timer("t") { assert(z == 0) }
                }
                algorithm "p" { sites = 2 }
                """);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "invariant i: inflight(\"A\") != 1",
                "invariant i: site(2).z + site(3).z != 1",
                "network { crashes = 1  restarts = true }",
                "at 1 crash 2  at 2 restart 2"
            })
    void whoeverCanSeeADeliveryGetsToSeeIt(String observer) {
        assertAgrees("""
                protocol p {
                  var z := 0  var again := false
                  waiting while again and z == 0
                  on start { if self == 1 { send A to others } }
                  on restart { again := self != 1 }
                  on A { z := 1 }
                }
                algorithm "p" { sites = 3 }
                """ + observer);
    }

    @Test
    void aDeliveryThatBeginsAWaitIsNotPostponed() {
        assertAgrees("""
                protocol p solves "mutex" {
                  var z := 0
                  waiting while z == 1
                  on start { if self == 1 { send A to 2 } }
                  on A { if z == 0 { z := 1 } }
                  on request { z := 2  enter() }
                  on release { }
                }
                algorithm "p" { sites = 2  requests = [0, 1] }
                """);
    }

    @Test
    void twoOrdersThatEndAlikeMaySendDifferentMessages() {
        assertAgrees("""
                protocol p {
                  var z := 0
                  on start { if self == 1 { send A to 2  send B to 2 } }
                  on A { z := 1 }
                  on B { send C(z) to 1 }
                  on C(v) { assert(v == 0) }
                }
                algorithm "p" { sites = 2 }
                network { fifo = false }
                """);
    }

    @Test
    void noHandlerIsTriedAtASiteThatIsDown() {
        Lab lab = new Lab(Catalog.fromClassPath().with(Unstarted.class));

        assertAgrees(new Reduced(
                (NetworkModel) lab.load("algorithm \"unstarted\" { sites = 2 } at 1 crash 2")
                        .model(),
                NetworkModel::postponement));
    }

    /** A check refuses it if it ever handles a message without having started. */
    @Algorithm(id = "unstarted")
    static final class Unstarted extends NetworkSite {
        private boolean started;

        @Override
        protected void onStart() {
            started = true;
            send(others(), new Clocks.Ball());
        }

        @Override
        protected void onMessage(int from, Message message) {
            print(started ? "" : "at " + System.nanoTime());
        }
    }

    @Test
    void aPatientTimerGetsItsQuietNetwork() {
        assertAgrees("""
                protocol p {
                  var z := 0
                  on start { if self == 1 { send A to 2  setPatientTimer("t", 1) } }
                  on A { z := 1 }
                  on timer("t") { assert(false) }
                }
                algorithm "p" { sites = 2 }
                network { timeouts = "accurate" }
                """);
    }

    @Test
    void theLeastStampIsNotTakenForZero() {
        assertAgrees(reduced("""
                protocol p {
                  var c := stamp(1)  var z := 0
                  waiting while z == 1
                  on start { if self == 1 { send A to 2 } }
                  on A from j { assert(c == stamp(0))  z := 1 - z  send A to j }
                }
                algorithm "p" { sites = 2 }
                """, NetworkModel::stampNormalisation));
    }

    /** Two wide gaps become one as the stamp is stored. They are made by single ticks, or no gap would count as wide. */
    @Test
    void aStoredStampMovesWithTheOthers() {
        assertAgrees(reduced("""
                protocol p {
                  durable var kept := stamp(0)  var again := false  var z := 0
                  var c := stamp(0)  var lower := stamp(0)
                  on start { if self == 1 { setTimer("t", 1) } }
                  on timer("t") {
                    z := z + 1  c := c + 1
                    if z == 3 { lower := c }
                    if z < 6 { setTimer("t", 1) } else { send A(lower, c) to 2  c := stamp(0)  lower := c }
                  }
                  on restart { again := true }
                  on A(first, t) { kept := t  again := false  send B(t) to 1 }
                  on B(t) { send C(t) to 2 }
                  on C(t) { assert(not again or kept != t) }
                }
                algorithm "p" { sites = 2 }
                at 1 restart 2
                """, NetworkModel::stampNormalisation));
    }

    private static void assertAgrees(String scenario) {
        assertAgrees(reduced(scenario, NetworkModel::postponement));
    }

    private static void assertAgrees(Reduced model) {
        for (long seed = 1; seed <= 6; seed++) {
            model.assertAgreement(seed, model.check(seed, query -> query.plain(true)));
        }
    }

    private static Reduced reduced(String scenario, BiFunction<NetworkModel, Query, Optional<Reduction>> reduction) {
        return new Reduced((NetworkModel) Gossip.LAB.load(scenario).model(), reduction);
    }

    private static boolean agrees(Reduced model, long seed) {
        Reduced.Result plain = model.check(seed, query -> query.plain(true).maxStates(MAX_STATES));
        return plain.findings().isComplete() && model.assertAgreement(seed, plain);
    }

    private static boolean covers(Reduced model, long seed) {
        Reduced.Result result = model.check(seed, query -> query.maxStates(MAX_STATES / 3));
        Findings reduced = result.findings();
        assertThat(reduced.stop()).isNotEqualTo(Stop.UNCONFIRMED);
        if (!reduced.explored()) {
            return false;
        }
        Reduced.Result part = model.check(seed, query -> query.plain(true).maxStates(MAX_STATES));
        Findings plain = part.findings();
        assertThat(reduced.violations().keySet()).containsAll(plain.violations().keySet());
        assertThat(reduced.deadlock() == null && plain.deadlock() != null)
                .as("a missed deadlock")
                .isFalse();
        assertThat(result.views()).containsAll(part.views());
        if (reduced.starvationDecided()) {
            assertThat(Reduced.starving(reduced)).containsAll(Reduced.starving(plain));
            assertThat(reduced.letdowns().keySet()).containsAll(plain.letdowns().keySet());
        }
        return !plain.isComplete();
    }

    /** The trial says whether the reduction did its work. */
    private static void assertOftenUseful(
            LongFunction<String> scenarios,
            BiFunction<NetworkModel, Query, Optional<Reduction>> reduction,
            BiPredicate<Reduced, Long> trial) {
        int useful = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + PROTOCOLS; seed++) {
            String scenario = scenarios.apply(seed);
            try {
                useful += trial.test(reduced(scenario, reduction), seed) ? 1 : 0;
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ": " + failure + "\n" + scenario, failure);
            }
        }

        assertThat(useful).as("how often the reduction did its work").isGreaterThan(PROTOCOLS / 5);
    }
}
