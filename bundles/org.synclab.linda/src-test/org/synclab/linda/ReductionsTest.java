package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Sight;
import org.synclab.engine.Violation;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.model.Call;
import org.synclab.model.Expectation;
import org.synclab.model.Expression;
import org.synclab.trace.Choice;

/** Every verdict and bound of a reduced check is that of the plain one, and each of its runs is real. */
class ReductionsTest {
    /** Set {@code synclab.programs} for a longer run. */
    private static final int PROGRAMS = Integer.getInteger("synclab.programs", 250);

    private static final int MAX_STATES = 4000;

    private static final String LATE = """
            process p() { out("a") }  process q() { in("go")  out("b") }
            invariant late: count("b") == 0 or\s""";

    @Test
    void onGeneratedPrograms() {
        Map<String, Integer> seen = new TreeMap<>();
        for (long seed = 1; seed <= PROGRAMS; seed++) {
            Crowds crowds = new Crowds(seed);
            String program = crowds.program() + "expect check: finally(" + crowds.probe() + ")\n"
                    + (seed % 2 == 0 ? "expect check: possible(" + crowds.probe() + ")\n" : "");
            try {
                compare(program, seen);
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("seed " + seed + ":\n" + program + failure, failure);
            }
        }
        // Agreement means little unless the programs often go each way.
        assertThat(seen)
                .hasSize(7)
                .allSatisfy((sort, count) -> assertThat(count).isGreaterThan(PROGRAMS / 20));
    }

    /** Each is judged wrongly if one condition of a reduction is dropped. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                // A miss, and a count, can tell that a tuple is still absent.
                """
                process p() { out("a") }  process q() { if not readp("a") { assert false } }""",
                """
                process p() { out("a") }  process q() { out("b") }
                invariant order: count("b") <= count("a")""",
                """
                process p() { out("a", stamp(1)) }  process q() { out("b") }
                expect check: possible(count("b") == 1 and count("a", 1) == 0)""",
                """
                process p() { out("a") }  process q() { out("b")  assert count("a") == 1 }""",
                // Whoever is inside must stay there for others to join.
                """
                process p() { critical { } }  process q() { critical { } }""",
                """
                process p() { section s { } }  process q() { section s { } }
                expect check: possible(inside(s) == 2)""",
                """
                process p() { section s { in("never") } }  process q() { out("b") }
                invariant guarded: inside(s) >= 1 or count("b") == 0""",
                // Each of these breaks only while the "a" is yet to come.
                LATE + "(count(\"a\") == 0 and 1 / 0 == 0) or true",
                LATE + "1 - count(\"a\") <= 0",
                LATE + "count(\"a\") == 1",
                LATE + "not (count(\"a\") != 1)",
                LATE + "not (count(\"a\") == 0)",
                // One violation hides another.
                """
                process p() { out("a") }  process q() { out("b") }
                invariant noA: count("a") == 0  invariant noB: count("b") == 0""",
                // Only while both are missing is q unable to move.
                """
                process p() { loop forever out("t", 1)  in("t", 1)  out("t", 2)  in("t", 2) end loop }
                process q() { read("t", _) }""",
                // A livelock, in which q has yet to become a waiter.
                """
                process p() { while not inp("never") { sleep 1 } }  process q() { in("never") }""",
                // The one who never moves on must not be taken for the one who does.
                """
                init { out("go")  spawn w()  spawn w() }
                process w() {
                  if inp("go") { while not inp("never") { } }
                  j := 0
                  loop forever j := (j + 1) mod 9  k := 0  while k < 2 { k := k + 1  if readp("d", j=) { } } end loop
                }""",
                // A chain that is cut short must go the same way under any names.
                """
                init { for i := 1 to 2 { spawn w(i) } }
                process w(i) { n := 60 + 9 * i  while n > 0 { n := n - 1  out("a") } }""",
                // A reader gets a copy only if it waits ahead of the taker.
                """
                init { spawn a()  spawn b()  spawn p()  spawn w()  spawn w() }
                process a() { in("t") }  process b() { read("t")  assert count("t") == 1 }
                process p() { out("t")  out("u") }  process w() { read("u") }""",
                """
                init { spawn a()  spawn b()  spawn p()  spawn w()  spawn w() }
                process a() { in("t") }  process b() { read("t")  out("u") }
                process p() { out("t") }  process w() { read("u") }
                invariant handedOver: count("t") == 0
                expect check: possible(count("u") == 1)""",
                // After an init of several steps, processes start in the order of their names.
                """
                init { for i := 1 to 6 { spawn w(i, 0) }  for k := 1 to 1001 { sleep 1 } }
                process w(i, unused) { assert i != 3  in("never") }""",
                // The workers of an eval know each other by name.
                """
                proc f(n) { in("go")  return n }
                process p() { eval("r", f(1), f(2))  in("r", 1, 2) }
                process q() { eval("r", f(2), f(1))  out("go")  out("go")  out("go")  in("r", 2, 1) }"""
            })
    void whereOneConditionDecides(String processes) {
        String init = processes.contains("init") ? "" : "init { out(\"go\")  spawn p()  spawn q() }\n";
        for (String wake : List.of("any", "fifo", "race")) {
            Comparison comparison = Comparison.of(Programs.waking(wake, init + processes), 10 * MAX_STATES);
            comparison.assertAgreement(comparison.plain());
        }
    }

    @Test
    void aWaiterFromTheGivenStepsIsNotTheOnlyOneToBeServed() {
        Comparison comparison = Comparison.of("""
                init { spawn w(1)  spawn w(2)  spawn p() }
                process w(i) { in("t")  assert i == 1 }
                process p() { out("t") }""", MAX_STATES);
        List<Choice> prefix = List.of(Choice.start(List.of()), new Choice("wait", "w(1)", "", "(\"t\")", 0, List.of()));

        assertThat(comparison
                        .check(comparison.base().toBuilder().prefix(prefix).keepGoing(true))
                        .violations())
                .isNotEmpty();
    }

    @Test
    void aProbeSeesEachValueOfAFigureAndAnUnknownOneSeesEverything() {
        Specimen specimen = Specimen.of("""
                init { spawn p() }  process p() { out("a")  out("a")  out("a") }
                expect check: possible(operations == 2)""");
        Expression condition = specimen.file().all(Expectation.class).getFirst().getCondition();
        Sight figure =
                specimen.program().sight(((Call) condition).getArguments().getFirst(), true);

        for (Sight sight : List.of(figure, Sight.EVERYTHING)) {
            Query query = Query.builder()
                    .probes(List.of(
                            new Query.Probe(false, sight, (world, figures) -> figures.applyAsLong("operations") == 2)))
                    .counted(List.of("operations"))
                    .quickStates(0)
                    .build();
            assertThat(Checker.check(specimen.model(), query, Watcher.NONE)
                            .probed()
                            .getFirst())
                    .isPresent();
        }
    }

    @Test
    void aRunIsAShortestOneIfThePlainSearchFindsItQuickly() {
        Comparison comparison = Comparison.of("""
                init { spawn busy()  spawn p()  out("go") }
                process busy() { for i := 1 to 7 { out("b", i) }  assert false }
                process p() { in("go")  assert false }""", MAX_STATES);
        Query.Builder query = comparison.base().toBuilder();

        assertThat(comparison.check(query).violations().get(Violation.ERROR)).hasSize(8);
        assertThat(comparison.check(query.quickStates(100)).violations().get(Violation.ERROR))
                .hasSize(2);
    }

    @Test
    void tenProducersAndTenConsumersWhoseIdsAreOnlyPrintedTakeFewStates() {
        Findings findings = checkBuffer("0", 1);

        assertThat(findings.isComplete()).isTrue();
        assertThat(findings.reductions()).containsExactly("partial order", "symmetry");
        assertThat(findings.states()).isEqualTo(120);
    }

    @Test
    void noResultDependsOnTheThreads() {
        assertThat(checkBuffer("random(1, 5)", 4)).isEqualTo(checkBuffer("random(1, 5)", 1));
    }

    private static Findings checkBuffer(String item, int threads) {
        Comparison comparison = Comparison.of("""
                init {
                  out("free")  out("free")  out("free")  out("head", 0)  out("tail", 0)
                  for i := 1 to 10 { spawn producer(i)  spawn consumer(i) }
                }
                process producer(id) {
                  loop forever
                    print id  in("free")  in("tail", t: int)
                    out("buffer", (t + 1) mod 4, %s)  out("tail", (t + 1) mod 4)  out("filled")
                  end loop
                }
                process consumer(id) {
                  loop forever
                    in("filled")  in("head", h: int)  h := (h + 1) mod 4
                    in("buffer", h=, x: int)  out("head", h)  out("free")  print id, x
                  end loop
                }
                expect check: possible(count("buffer", 1, 5) > 0 and count("buffer", 3, 4) > 0)
                """.formatted(item), 100_000);
        return comparison.check(comparison.base().toBuilder().threads(threads));
    }

    private static void compare(String program, Map<String, Integer> seen) {
        Comparison comparison = Comparison.of(program, MAX_STATES);
        Findings plain = comparison.plain();
        if (plain.isComplete()) {
            Findings reduced = comparison.assertAgreement(plain);
            Map.of(
                            "violation",
                            !plain.violations().isEmpty(),
                            "deadlock",
                            plain.deadlock() != null,
                            "starvation",
                            !plain.starving().isEmpty(),
                            "bounds",
                            !plain.bounds().isEmpty(),
                            "compared",
                            true,
                            "decided by partial order",
                            reduced.isComplete() && reduced.reductions().contains("partial order"),
                            "decided by symmetry",
                            reduced.isComplete() && reduced.reductions().contains("symmetry"))
                    .forEach((sort, holds) -> seen.merge(sort, holds ? 1 : 0, Integer::sum));
        }
    }
}
