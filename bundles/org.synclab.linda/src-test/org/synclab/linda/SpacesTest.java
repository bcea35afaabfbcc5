package org.synclab.linda;

import static org.assertj.core.api.Assertions.assertThat;
import static org.synclab.linda.Programs.alone;
import static org.synclab.linda.Programs.output;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.engine.Run;
import org.synclab.engine.Watcher;
import org.synclab.language.ScenarioFile;
import org.synclab.language.Syntax;
import org.synclab.trace.EventKind;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** Declared spaces, and the operations that find all matches. */
@Timeout(120)
class SpacesTest {
    private static final String TOUR = """
            space a  space b
            init { a.out("n", 2)  a.out("n", 1)  a.out("n", 2)  out("n", 7)  b.out(5)  spawn p(a)  spawn q() }
            proc twice(x) { return 2 * x }
            process p(home) {
              print home.readAll("n", _), home.inAll("n", 2), a.inAll("n", _: int), a.inAll("n", _), b.readAll(_)
              rooms := {"x": [a, b]}
              rooms["x"][1].eval("e", twice(2), 1, twice(3))
              b.in("e", x, y, z)
              assert b.count(_) == 1 and home.count(_, _) == 0 and count("n", 7) == 1
              out("reply", b)
              b.in("done", a, others)
              print x, y, z, others, home == a, home == b
            }
            process q() { in("reply", to': space)  to'.out("done", a, {b, a}) }
            """;
    private static final List<String> TOLD = List.of(
            "[(\"n\", 1), (\"n\", 2), (\"n\", 2)] [(\"n\", 2), (\"n\", 2)] [(\"n\", 1)] [] [5]",
            "4 1 6 {a, b} true false");

    @Test
    void eachSpaceHasItsOwnTuplesAndItsOwnLifeline() {
        Run run = Specimen.of(TOUR).run();
        Trace trace = run.trace();
        assertThat(trace.output()).isEqualTo(TOLD);
        assertThat(trace.spaces()).containsExactly("", "a", "b");
        assertThat(run.world().space()).containsExactly(List.of("n", 7L));
        assertThat(Programs.story(trace)).contains("init puts (5)@b", "p(a) finds no (\"n\", _)@a");
        assertThat(Programs.events(trace, EventKind.IN).subList(0, 3))
                .extracting(taken -> taken.cause())
                .containsExactly(0, 2, 1);
        assertThat(Programs.ends(TOUR)).containsExactly("[[n, 7]]");
        assertThat(Programs.check(TOUR).violations()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"any, true", "fifo, false", "race, true", "any, false"})
    void theyWorkLive(String wake, boolean sockets) throws IOException {
        Specimen tour = Specimen.of(Programs.waking(wake, TOUR));
        Hosting hosting = sockets ? LindaLive.sockets(tour.program()) : LindaLive.threads(tour.program());
        LindaLive.Result result =
                LindaLive.run(tour.program(), tour.model(), tour.origin("threads", 1), 1000, hosting, Watcher.NONE);
        assertThat(result.failure()).isNull();
        assertThat(result.run().trace().output()).isEqualTo(TOLD);
        Programs.assertReplays(tour, result.run().trace());
    }

    @Test
    void theTextSurvivesPrinting() {
        String printed = Syntax.print(Specimen.of(TOUR).file().model());
        assertThat(output(printed)).isEqualTo(TOLD);
    }

    @Test
    void theNewWordsStayFreeAsNames() {
        assertThat(output(alone("""
                space := 1  readAll := 2
                section readAll(1) { assert inside(readAll(1)) == 1 }
                a.out(1)  assert a.count(_) == 1
                print inAll(space), readAll, a.inAll(_), count(4)""") + "space a  proc inAll(x) { return x + 10 }  proc count(x) { return x }"))
                .containsExactly("11 2 [1] 4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while len(a.inAll(_)) == 0 { sleep 1 }",
                "while a.readAll(_) == [] { section trying { } }",
                "while len(a.inAll(_)) < 3 { section trying { } }",
                "while not (len(a.inAll(_)) > 0) { section trying { } }",
                "out(1)  while len(readAll(_)) > 0 { sleep 1 }",
                "loop forever if a.inAll(_) != [] { break } end loop",
            })
    void aLoopThatFindsNothingNewIsALivelock(String body) {
        String program = alone(body) + "space a";
        assertThat(Programs.check(program).deadlock()).isNotNull();
        // A run is never sure of a loop that enters a section.
        if (!body.contains("section")) {
            assertThat(Programs.run(program).ending().outcome()).isEqualTo(Outcome.DEADLOCK);
        }
    }

    @Test
    void anEndlessLoopOverAnEmptySpaceIsNoWork() {
        assertThat(Programs.deadlock("""
                init { spawn p()  spawn q() }
                process p() { loop forever inAll(_) end loop }
                process q() { in("never") }""")).anyMatch(line -> line.contains("q waits"));
    }

    @Test
    void aLoopThatGoesOnOnlyAfterTakingIsAtWork() {
        assertThat(Programs.starving("""
                init { out(1)  spawn p()  spawn q() }
                process p() { while len(inAll(1)) > 0 { section s { } } }
                process q() { loop forever if not readp(1) { out(1) } end loop }""")).isEmpty();
    }

    @Test
    void onlyASpaceTakesAnOperation() {
        assertThat(Programs.violation(alone("x := 3  x.out(1)"))).contains("must be a space, not the int 3");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            init { jobs.out(1) }                         | unknown name 'jobs'
            space a  init { a.put(1) }                   | it has out, in, read
            space a  init { a := 1 }                     | 'a' is a space
            space a  space a  init { }                   | a space
            space a  param a = 1  init { }               | already stands for a value
            space a  param p = a  init { }               | can use the space 'a'
            init { xs := inAll(x: int) }                 | inAll binds nothing
            space a  init { x := a.count(_) }            | only an assert
            space a  invariant i: a.readAll(_) == []     | only a process can use 'readAll'
            space a  algorithm "central" { }             | either a Linda program or
            """)
    void mistakesAreNamed(String text, String message) {
        assertThat(ScenarioFile.parse("a.scenario", text).diagnostics())
                .anyMatch(error -> error.isError() && error.message().contains(message));
    }
}
