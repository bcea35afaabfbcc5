package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.assertReplays;
import static org.synclab.linda.Programs.waking;

import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Watcher;
import org.synclab.space.LocalSpace;
import org.synclab.space.Template;
import org.synclab.trace.Origin;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** Runs on real threads, with and without sockets. */
@Timeout(120)
class LindaLiveTest {
    private static final List<String> MODES = List.of("threads", "sockets");

    static Stream<Arguments> examples() throws IOException {
        return Programs.exampleNames().flatMap(name -> MODES.stream().map(mode -> Arguments.of(name, mode)));
    }

    static Stream<Arguments> rules() {
        return Stream.of("any", "fifo", "race").flatMap(wake -> MODES.stream().map(mode -> Arguments.of(wake, mode)));
    }

    private static LindaLive.Result run(Specimen specimen, Hosting hosting, long steps, Watcher watcher)
            throws IOException {
        Origin origin = specimen.origin("threads", 1);
        return LindaLive.run(specimen.program(), specimen.model(), origin, steps, hosting, watcher);
    }

    private static Trace run(Specimen specimen, String mode, long steps) throws IOException {
        LindaProgram program = specimen.program();
        Hosting hosting = mode.equals("threads") ? LindaLive.threads(program) : LindaLive.sockets(program);
        LindaLive.Result result = run(specimen, hosting, steps, Watcher.NONE);
        assertThat(result.failure()).isNull();
        assertReplays(specimen, result.run().trace());
        return result.run().trace();
    }

    private static Trace run(String program, String mode) throws IOException {
        return run(Specimen.of(program), mode, 1_000_000);
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExamplesTraceReplays(String name, String mode) throws IOException {
        Specimen example = Programs.example(name, Map.of());
        Trace trace = run(example, mode, 150);
        assertThat(trace.steps()).hasSizeBetween(2, 151);
        if (!name.endsWith("no-equals")) {
            assertThat(trace.ending().violated()).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void readersTakersAndPollersContend(String wake, String mode) throws IOException {
        Trace trace = run(waking(wake, """
                process adder() { for i := 1 to 25 { in("n", x); critical { } out("n", x + random(1, 2) * 0 + 1) } }
                process watcher() { for i := 1 to 25 { read("n", x: int); ok := readp("n", x=) } }
                process poller() { while not inp("n", x: int) { } out("n", x) }
                init { out("n", 0); for i := 1 to 4 { spawn adder(); spawn watcher(); spawn poller() } }
                """), mode);
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(trace.ending().space()).containsExactly(List.of("n", 100L));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void aDeadlockIsKnownOnlyOnceTheLastSleeperBlocks(String wake, String mode) throws IOException {
        Trace trace = run(waking(wake, alone("spawn q(); in(1)") + "process q() { sleep 120; in(2) }"), mode);
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.DEADLOCK);
        assertThat(trace.ending().details()).contains("p waits in in(1) at line 1", "q waits in in(2) at line 3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sockets"})
    void eachFormalMatchesOnlyItsOwnType(String mode) throws IOException {
        Trace trace = run("""
                proc same(x) { return x }
                process p(given) {
                  out(none); out({1: {2}}); out(stamp(3)); eval(same({j for j in given if j != none}))
                  in(s: set)
                  assert not readp(_: tuple) and not readp(_: int) and not readp(_: list) and not readp(3)
                  in(m: map); in(t: stamp); in((none))
                  assert s == {(1, "a")} and m[1] == {2} and t == stamp(3)
                  out(s, m, t + 1, none); read(s=, m=, stamp(4), _)
                }
                init { spawn p({none, (1, "a")}) }
                """, mode);

        assertThat(trace.ending().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(trace.ending().space()).hasToString("[[[[1, a]], [[1, [2]]], 4, none]]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sockets"})
    void valuesEvalsAndAssertionsWorkAsInASimulation(String mode) throws IOException {
        Trace trace = run("""
                param PAUSE = 1..3
                proc f(x) { sleep PAUSE; return x }
                proc g() { in("pair", p: tuple); return p[1] }
                process chain(n, pause) { if n > 0 { spawn chain(n - 1, pause) } else { sleep pause; out("end") } }
                process p(x) {
                  eval("all", f(x), g(), f(inp("none", unset)))
                  out("pair", (1.5, [(true, "s")]))
                  in("all", a, b, c); in("end")
                  assert count(_) == 0 and count(_, _) == 0
                  print a, b, c
                }
                init { out(1); out(2); in(_); sleep 2; in(_); spawn p([1]); spawn chain(70, PAUSE) }
                """, mode);
        assertThat(trace.output()).containsExactly("[1] [(true, \"s\")] false");
        assertThat(trace.ending().outcome()).isEqualTo(Outcome.FINISHED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"threads", "sockets"})
    void aViolationEndsTheRunThoughOthersSpinOrSleep(String mode) throws IOException {
        Trace trace = run("""
                process spinner() { loop forever ok := readp(1) end loop }
                process sleeper() { sleep 1000000 }
                process p() { sleep 5; out(0); in(x); print 1 / x }
                init { for i := 1 to 4 { spawn spinner() } spawn sleeper(); spawn p() }
                """, mode);
        assertThat(trace.ending().reason()).startsWith("line 3: division by zero");
    }

    @ParameterizedTest
    @CsvSource({"threads, 10000", "sockets, 500"})
    void manyProcessesWaitAtOnce(String mode, int count) throws IOException {
        Trace trace = run("param N = " + count + """


                process w(i) { in("turn", i=); out("turn", i - 1) }
                init { for i := 1 to N { spawn w(i) } out("turn", N) }
                """, mode);
        assertThat(trace.ending().space()).containsExactly(List.of("turn", 0L));
    }

    @Test
    void theTraceGrowsUntilTheRunIsCancelled() throws IOException {
        Specimen endless = Specimen.of(alone("loop forever sleep 1 end loop"));
        List<Integer> sizes = new ArrayList<>();
        LindaLive.Result result = run(endless, LindaLive.threads(endless.program()), 1_000_000, new Watcher() {
            @Override
            public void grown(Trace soFar) {
                sizes.add(soFar.steps().size());
            }

            @Override
            public boolean isCancelled() {
                return sizes.size() == 2;
            }
        });
        assertThat(sizes.getLast()).isGreaterThan(sizes.getFirst());
        assertThat(result.run().trace().ending().reason()).startsWith("it was stopped");
    }

    @Test
    void aLostHostEndsTheRunWithTheTraceSoFar() throws IOException {
        LindaLive.Result result = runHostedBy((spaces, lost) -> lost.accept("worker 1 was killed"));
        assertThat(result.failure()).isEqualTo("worker 1 was killed");
        assertThat(result.run().trace().lifelines()).contains("p");
    }

    @Test
    void aStrangerInTheSpaceEndsTheRun() throws IOException {
        LindaLive.Result result = runHostedBy((spaces, lost) ->
                spaces.get("orders").addListener(order -> spaces.get("main").readp(Template.of(1))));
        assertThat(result.failure()).contains("no process of this run");
    }

    private static LindaLive.Result runHostedBy(BiConsumer<Map<String, LocalSpace>, Consumer<String>> host)
            throws IOException {
        Hosting hosting = new Hosting() {
            @Override
            public int hosts() {
                return 1;
            }

            @Override
            public Closeable start(Map<String, LocalSpace> spaces, Consumer<String> lost) {
                host.accept(spaces, lost);
                return () -> {};
            }
        };
        return run(Specimen.of(alone("out(1)")), hosting, 10, Watcher.NONE);
    }
}
