package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is said of all fair runs: {@code eventually}, {@code leadsTo}, and how far a verdict on starvation goes. */
class FairRunsTest {
    private static final String MUTEX = """
            param WAKE = "fifo"
            space { wake = WAKE }
            init { out("lock") spawn p(1) spawn p(2) }
            process p(i) { loop forever out("wants", i) in("lock") section cs(i) { in("wants", i=) } out("lock") end loop }
            """;

    private Shell shell;

    @BeforeEach
    void open(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            eventually(inside(cs(2)) == 1)
            leadsTo(count("wants", 1) == 1, inside(cs(1)) == 1)
            """)
    void whatHoldsInAQueueFailsInARaceWithACycleThatReplays(String condition) throws IOException {
        shell.write("fifo.scenario", MUTEX + "expect check: " + condition);
        shell.write("race.scenario", MUTEX + "expect check with WAKE = \"race\": " + condition);

        shell.run("test @fifo.scenario").exits(0);
        assertThat(shell.run("test @race.scenario --traces @runs").exits(1).out())
                .contains("in a fair run", "== 1 never holds", "and then, again and again:");
        assertThat(shell.run("replay @runs/race-line-5.trace").exits(1).out())
                .contains("Endless after", "can repeat for ever")
                .doesNotContain("starves");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            0 | 0.0 | eventually(entries == 2) and leadsTo(inside(critical) == 1, inside(critical) == 0) |
            0 | 0.0 | not eventually(entries == 3) and leadsTo(entries == 3, false) and eventually(entries == 0) |
            1 | 0.0 | leadsTo(entries == 2, inside(critical) == 2)  | in a run that ends, entries == 2 holds, and from then on
            1 | 0.5 | eventually(entries == 2)                      | nobody else has to ask
            2 | 0.0 | leadsTo(entries == 2)                         | leadsTo
            """)
    void aRunThatEndsStaysInItsLastState(int status, double loss, String condition, String told) throws IOException {
        shell.write(
                "a.scenario",
                "algorithm \"ricart-agrawala\" { sites = 2 } network { loss = " + loss + " } expect check: "
                        + condition);

        Shell.Result result = shell.run("test @a.scenario").exits(status);

        assertThat(result.out() + result.err()).contains(told == null ? "pass" : told);
    }

    @Test
    void endlessStatesDecideNothingAndOneRunCannot() throws IOException {
        String counter = "init { spawn p() } process p() { loop forever out(\"a\") end loop } check { maxStates = 50 }";
        shell.write("a.scenario", counter + " expect check: eventually(count(\"b\") == 1)");
        shell.write("b.scenario", counter + " expect run: eventually(count(\"b\") == 1)");

        assertThat(shell.run("test @a.scenario").exits(1).out()).contains("is not decided");
        assertThat(shell.run("test @b.scenario").exits(2).err()).contains("one run cannot decide 'eventually'");
    }

    @Test
    void finitelyManyRequestsDoNotDecideFairness() throws IOException {
        shell.write("a.scenario", "algorithm \"central\" { sites = 2 } expect check: not starvation");
        shell.write("b.scenario", "algorithm \"central\" { sites = 2  requests = \"forever\" }");
        String caveat = "does not decide fairness";

        assertThat(shell.run("check @a.scenario").exits(0).out()).contains(caveat);
        assertThat(shell.run("test @a.scenario").exits(0).out()).contains(caveat);
        assertThat(shell.run("check @a.scenario --json").exits(0).out()).contains(caveat);
        assertThat(shell.run("check @a.scenario --safety").exits(0).out()).doesNotContain(caveat);
        assertThat(shell.run("check @b.scenario").exits(0).out()).doesNotContain(caveat);
    }
}
