package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a user is told when something fails, or is not decided. */
class ExplainingTest {
    /** The two additions can overlap, and then the counter ends at 1. */
    private static final String RACE = """
            param N = 2
            init { out("n", 0) for i := 1 to N { spawn add() } }
            process add() { read("n", x) in("n", _) critical(2) { } out("n", x + 1) }
            """;

    private Shell shell;

    @BeforeEach
    void open(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        check: min(entries) == N + 1                                | min(entries) is 2, not 3
        check: finally(count("n", 2) == 1)                          | a run ends otherwise: count("n", 2) is 0, not 1
        check: finally(entries > N)                                 | a run ends otherwise: entries is 2 and N is 2
        check: not possible(entries == 2 and count("n", 1) > 0)     | a run gets there: entries is 2; count("n", 1) is 1
        check: deadlock or max(entries) < 2                         | deadlock is false; max(entries) is 2
        check: forall k in 0..2: not possible(count("n", k) == 1)   | for k = 0, possible(count("n", k) == 1) is true
        run: entries + count("n", _) == 0                           | is 3, not 0 (entries is 2 and count("n", _) is 1)
        run: forall k in 1..entries: k < entries                    | for k = 2, k is 2 and entries is 2
        run: exists k in [5, 6]: entries == k                       | for k = 5, entries is 2, not 5; for k = 6, entries is 2, not 6
        run: contains([1, 3], entries)                              | is false: entries is 2
        """)
    void aFailedExpectationShowsItsValuesAndARun(String expectation, String values) throws IOException {
        shell.write("a.scenario", RACE + "expect " + expectation);
        assertThat(shell.run("test @a.scenario --traces @runs/new").exits(1).out())
                .contains(values, "runs/new/a-line-4.trace");
        shell.run("replay @runs/new/a-line-4.trace").exits(0);
    }

    @Test
    void aStepWithoutEventsIsToldInWords() throws IOException {
        shell.write("a.scenario", "algorithm \"central\" { sites = 2 } at 1 drop \"Request\"  at 2 crash 1");
        shell.write("b.scenario", """
                init { spawn a() spawn b() }
                process a() { out("x") sleep 1  assert count("x") == 1 }
                process b() { in("x") }
                """);

        assertThat(shell.run("check @a.scenario").exits(1).out()).contains("the timeline comes to drop \"Request\"");
        assertThat(shell.run("check @b.scenario").exits(1).out()).contains("a wakes from its sleep");
    }

    @Test
    void theRunOfAFailedFinallyEndsInTheWrongState() throws IOException {
        shell.write(
                "one/a.scenario",
                RACE + "expect check: possible(count(\"n\", 2) == 1) and finally(count(\"n\", 2) == 1)");
        shell.write("two/a.scenario", RACE + "expect check: finally(count(\"n\", 1) == 1)");
        assertThat(shell.run("test @one @two --traces @runs").exits(1).out()).contains("1. add");
        shell.run("replay @runs/a-line-4.trace --json").hasJson("{outcome: 'finished', space: [['n', 1]]}");
        shell.run("replay @runs/a-line-4-2.trace --json").hasJson("{outcome: 'finished', space: [['n', 2]]}");
    }

    @Test
    void noRunIsShownForWhatNoRunDoes() throws IOException {
        shell.write("a.scenario", RACE + "expect check: forall k in 2..3: possible(count(\"n\", k) == 1)");
        assertThat(shell.run("test @a.scenario --traces @runs").exits(1).out())
                .contains("for k = 3", "no run gets there")
                .doesNotContain("1. add");
        assertThat(shell.folder().resolve("runs")).doesNotExist();
    }

    @Test
    void aBrokenInvariantShowsItsValues() throws IOException {
        shell.write("a.scenario", RACE + "invariant kept: N > 1 and count(\"n\", _) == 1");
        for (String command : new String[] {"run", "check"}) {
            assertThat(shell.run(command + " @a.scenario").exits(1).out())
                    .contains("the invariant kept is broken: count(\"n\", _) is 0, not 1");
        }
    }

    @Test
    void checkSaysWhatItLeavesToTest() throws IOException {
        shell.write("a.scenario", RACE);
        assertThat(shell.run("check @a.scenario").exits(0).out()).doesNotContain("expect line");
        shell.write("a.scenario", RACE + "expect run: false");
        assertThat(shell.run("check @a.scenario").exits(0).out())
                .contains("1 expect line, which only 'synclab test' judges");
    }

    @Test
    void aFileThatOnlyOthersUseCannotBeChecked() throws IOException {
        shell.write("lock.scenario", "proc lock() { in(\"lock\") }\nexpect check: not deadlock");
        shell.write("more.scenario", "use \"lock.scenario\"");
        shell.write("direct.scenario", "use \"./lock.scenario\" init { }");
        shell.write("indirect.scenario", "use \"more.scenario\" init { }");
        shell.write("other.scenario", RACE);
        for (String command : new String[] {"check", "test"}) {
            assertThat(shell.run(command + " @lock.scenario").exits(2).err())
                    .contains(
                            "neither 'init' nor 'algorithm'; check a scenario that uses it: direct.scenario, indirect.scenario\n");
        }
    }

    @Test
    void testGivesUpAtItsTimeoutWithoutAVerdict() throws IOException {
        shell.write(
                "a.scenario",
                "init { spawn p() } process p() { i := 0 loop forever out(i) in(i=) i := i + 1 end loop } expect check: not deadlock");
        shell.write("b.scenario", RACE + "expect run: true");
        Shell.Result result = shell.run("test @a.scenario @b.scenario --timeout 0.3 --junit @out.xml")
                .exits(3);
        assertThat(result.err()).contains("b.scenario: not judged: it reached the time limit");
        assertThat(shell.read("out.xml")).contains("b.scenario", "<error");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        algorithm "ricart-agrawala" { sites = 5 }                                                    |
        algorithm "ricart-agrawala" { sites = 12  requests = 3 }                                     |
        algorithm "lamport" { sites = 5  requests = 2 }                                              |
        init { for i := 1 to 4 { spawn p(i) } } process p(i) { for k := 1 to 99 { out(i) read(i) } }         |
        protocol p { var c := 0  on start { send A to others }  on A from j { c := c + 1  send A to j } } algorithm "p" { sites = 2 } | the variable
        init { spawn p() } process p() { loop forever sleep 1 out("job") end loop }                  | the number of tuples ("job")
        """)
    void onlyWhatGoesOnGrowingIsCalledEndless(String scenario, String cause) throws IOException {
        shell.write("a.scenario", scenario);
        String out = shell.run("check @a.scenario --safety --max-states 30000")
                .exits(3)
                .out();
        if (cause == null) {
            assertThat(out).doesNotContain("endless");
        } else {
            assertThat(out).contains("may be endless: " + cause);
        }
    }
}
