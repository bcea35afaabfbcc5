package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class CommandLineTest {
    private static final String MUTEX = """
            scenario "All ask"
            param N = 3
            param A = "ricart-agrawala"
            algorithm A { sites = N  requests = 2 }
            network { fifo = false }
            expect run with N = 16 seeds 1..5: messages == 2 * (N - 1) * entries
            """;
    private static final String TRIANGLE = """
            param A = "maekawa-naive"
            algorithm A { quorums = [[1, 2], [2, 3], [3, 1]] }
            expect run "it deadlocks": deadlock
            """;

    private Shell shell;

    @BeforeEach
    void writeScenarios(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        shell.write("a.scenario", MUTEX);
        shell.write("triangle.scenario", TRIANGLE);
    }

    @Test
    void runReportsTheContractsFields() {
        Shell.Result result =
                shell.run("run @a.scenario -D N=5 --seed 9 --json").exits(0);
        result.hasJson(
                "{outcome: 'finished', seed: 9, messagesByType: {Request: 40, Reply: 40}, output: [], space: []}");
        assertThat(result.out()).contains("\"messages\":80,\"entries\":10,").hasLineCount(1);
        shell.run("run @a.scenario --steps 3 --json").exits(0).hasJson("{outcome: 'limit', steps: 3}");
    }

    @Test
    void aTraceIsTheSameInEveryLocaleAndReplaysWithoutItsScenario() throws IOException {
        String report =
                shell.run("run @a.scenario -D N=40 --trace @1.trace").exits(0).out();
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("tr-TR", "ar-EG", "de-DE")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(shell.run("run @a.scenario -D N=40 --mode SIM --trace @2.trace")
                                .out())
                        .isEqualTo(report);
                assertThat(shell.read("2.trace")).isEqualTo(shell.read("1.trace"));
            }
        } finally {
            Locale.setDefault(before);
        }
        Files.delete(shell.folder().resolve("a.scenario"));
        assertThat(shell.run("replay @1.trace").exits(0)).isEqualTo(new Shell.Result(0, report, ""));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "algorithm \"ricart-agrwala\" {}|1:11: error: unknown algorithm 'ricart-agrwala'; did you mean 'ricart-agrawala'?",
                "algorithm \"central\" { stes = 2 }|1:23: error: unknown option 'stes'; did you mean 'sites'?",
                "param Size = 2 algorithm \"central\" { sites = Sise }|1:46: error: unknown name 'Sise'; did you mean 'Size'?",
                "algorithm \"central\" { sites = 0 }|1:31: error: 'sites' must be at least 1, not 0",
                "algorithm \"central\" { load = \"sequental\" }|1:30: error: unknown choice 'sequental'; did you mean 'sequential'?",
                "algorithm \"central\" { think = 9..1 }|1:31: error: 'think' is the empty range 9..1; did you mean 1..9?",
                "algorithm \"central\" {} network { loss = 5 }|1:41: error: 'loss' must be a chance from 0.0 to 1.0, not the int 5",
                "algorithm \"central\" {} at 0 crash 4|1:35: error: there is no site 4; the sites are 1 to 3",
                "algorithm \"central\" {} at 0 reqest 1|1:29: error: unknown timeline verb 'reqest'; did you mean 'request'?",
                "algorithm \"lamport\" {} invariant i: site(1).clok > 0|1:45: error: unknown field 'clok'; did you mean 'clock'?",
                "algorithm \"central\" {} expect run: mesages > 0|1:36: error: unknown name 'mesages'; did you mean 'messages'?",
                "algorithm \"central\" {} expect run: not starvation|1:40: error: one run cannot decide 'starvation'; write 'expect check'",
                "algorithm \"central\" {} expect check: messages < 9|1:38: error: a check covers many runs; write min(messages) or max(messages)"
            })
    void aMistakeIsLocatedAndExplained(String scenario, String error) throws IOException {
        shell.write("bad.scenario", scenario);
        assertThat(shell.run("test @bad.scenario").exits(2).err())
                .startsWith("bad.scenario:" + error + "\n")
                .contains(scenario, "^");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "chek @a.scenario|unknown command 'chek'; did you mean 'check'?",
                "run @a.scenario --sead 2|unknown option '--sead'; did you mean '--seed'?",
                "run @a.senario|a.senario: error: cannot read it: no such file or folder; did you mean 'a.scenario'?",
                "run @a.scenario -D n=2|unknown param 'n' in -D; did you mean 'N'?",
                "run @a.scenario --trace @a.scenario|this is the input too",
                "replay @a.trace --against @a.scenario --trace @a.scenario|this is the input too",
                "run @a.scenario --trace @no/a.trace|its folder does not exist",
                "run @a.scenario --mode threads --workers 2|need --mode sockets",
                "replay @a.scenario|a.scenario:1:1: error: this is not a SyncLab trace",
                "sweep @a.scenario --vary M=1..2|there is no param 'M' to vary",
                "sweep @a.scenario --vary A=lamprot,central|unknown algorithm 'lamprot'; did you mean 'lamport'?",
                "test @a.scenario --shard 3/2|there is no shard 3/2"
            })
    void badUsageGetsStatus2AndTheCause(String line, String error) throws IOException {
        assertThat(shell.run(line).exits(2).err()).contains(error);
        assertThat(shell.run(line + " --json").json().get("error").getAsString())
                .contains(error);
        assertThat(shell.read("a.scenario")).isEqualTo(MUTEX);
    }

    @Test
    void checkLeavesOpenWhatItDidNotDecide() {
        shell.run("check @a.scenario -D N=2 --json")
                .exits(0)
                .hasJson(
                        "{complete: true, violation: false, deadlock: false, starvation: false, starving: [], figures: {messages: {min: 8, max: 8}, entries: {min: 4, max: 4}}}");
        shell.run("check @a.scenario -D N=2 --safety --json")
                .exits(0)
                .hasJson("{complete: true, deadlock: false, starvation: null}");
        shell.run("check @a.scenario --max-states 50 --json")
                .exits(3)
                .hasJson("{complete: false, violation: null, deadlock: null, starvation: null, states: 50}");
        shell.run("check @triangle.scenario --json")
                .exits(1)
                .hasJson("{complete: false, violation: null, deadlock: true}");
        shell.run("check @triangle.scenario --keep-going --json")
                .exits(1)
                .hasJson("{complete: true, violation: false, deadlock: true}");
    }

    @Test
    void aCheckNamesItsReductionsAndPlainTurnsThemOff() throws IOException {
        shell.write("crowd.scenario", """
                init { out("lock")  for i := 1 to 6 { spawn p(i) } }
                process p(i) { loop forever in("lock")  critical { print i }  out("lock") end loop }
                space { wake = "race" }
                expect check: possible(inside(critical) == 0 and count("lock") == 0)
                """);
        shell.run("check @crowd.scenario --safety --json")
                .exits(0)
                .hasJson("{states: 2, reductions: ['partial order', 'symmetry']}");
        shell.run("check @crowd.scenario --safety --plain --json").exits(0).hasJson("{states: 19, reductions: []}");
        shell.run("check @crowd.scenario --max-states 3 --json")
                .exits(3)
                .hasJson("{violation: false, deadlock: false, starvation: null}");
        shell.run("test @crowd.scenario").exits(0);
    }

    @Test
    void aCounterexampleAndAWitnessAreOrdinaryTraces() {
        assertThat(shell.run("check @triangle.scenario --trace @dead.trace")
                        .exits(1)
                        .out())
                .contains("Deadlock after 6 steps", "site 1 still waits", "Assuming");
        shell.run("replay @dead.trace --json").exits(1).hasJson("{outcome: 'deadlock', steps: 6}");
        shell.run("export @dead.trace @dead.svg").exits(0);
        shell.run("check @triangle.scenario -D A=maekawa --witness max(messages)=@worst.trace")
                .exits(0);
        assertThat(shell.run("replay @worst.trace --json").exits(0).out()).contains("\"messages\":11,");
    }

    @Test
    void aHandedInTraceIsJudgedByTheInstructorsScenarioAndCannotBeForged() throws IOException {
        shell.run("check @triangle.scenario --trace @dead.trace");
        assertThat(shell.run("replay @dead.trace --against @triangle.scenario")
                        .exits(0)
                        .out())
                .contains("pass  line 3: it deadlocks");
        assertThat(shell.run("replay @dead.trace --against @a.scenario -D A=central")
                        .exits(2)
                        .err())
                .contains("does not fit the scenario: step");

        shell.run("run @triangle.scenario --steps 2 --trace @short.trace");
        shell.write(
                "forged.trace", shell.read("short.trace").replace("\"outcome\":\"limit\"", "\"outcome\":\"deadlock\""));
        shell.run("replay @forged.trace --against @triangle.scenario").exits(1);
        assertThat(shell.run("replay @forged.trace").exits(0).err())
                .contains("the replay differs from what the file records");
    }

    @Test
    void aTraceCutShortReplaysAsFarAsItGoes() throws IOException {
        shell.run("run @a.scenario --trace @a.trace");
        shell.write("cut.trace", shell.read("a.trace").substring(0, 3000));
        Shell.Result result = shell.run("replay @cut.trace --json").exits(0);
        result.hasJson("{outcome: 'limit'}");
        assertThat(result.err()).contains("cut.trace: warning: the trace file is cut short");
    }

    @Test
    void testAddsUpPointsAndAFileWithErrorsLosesItsOwn() throws Exception {
        shell.write("lab/a.scenario", "init { out(1) } expect run points 2: count(1) == 1 expect run points 3: false");
        shell.write("lab/b.scenario", "use \"absent.scenario\" expect run points 4: true");

        assertThat(shell.run("test @lab").exits(2).out()).contains("2 of 9 points");
        shell.run("test @lab --json").exits(2).hasJson("{points: 2, of: 9}");
    }

    @Test
    void testSaysWhichPartFailedAndWritesJUnitXml() throws Exception {
        shell.write("lab/wrong.scenario", """
                algorithm "central" {}
                expect run "<cheap> & \\"good\\"" hint "Count again.": entries == 3 and messages < entries
                expect check: finally(entries == 3) and min(messages) == 6
                """);
        shell.write("lab/._wrong.scenario", "junk");
        assertThat(shell.run("test @lab @a.scenario --junit @out.xml").exits(1).out())
                .contains(
                        "with seed 1, messages < entries is false: messages is 6 and entries is 3",
                        "Hint: Count again.",
                        "2 passed, 1 failed");
        Element root = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(shell.folder().resolve("out.xml").toFile())
                .getDocumentElement();
        assertThat(List.of(root.getAttribute("tests"), root.getAttribute("failures")))
                .containsExactly("3", "1");
        assertThat(((Element) root.getElementsByTagName("testcase").item(0)).getAttribute("name"))
                .isEqualTo("<cheap> & \"good\"");
        shell.run("test @lab @a.scenario --shard 2/2 --json").exits(0).hasJson("{passed: 1, failed: 0}");
    }

    @Test
    void whatWasNotDecidedNeverPasses() throws IOException {
        shell.write("open.scenario", """
                param Grows = true
                init { spawn p() }
                process p() { n := 0  loop forever out("t", n)  in("t", n=)  if Grows { n := n + 1 } end loop }
                check { maxStates = 300 }
                expect check: not deadlock
                expect check: not possible(count("t", -1) > 0)
                expect check with Grows = false: finally(true)
                expect check with Grows = false: not finally(true)
                expect check with Grows = false: max(operations) >= 0
                expect check: possible(count("t", 5) > 0) or deadlock
                """);
        Shell.Result result = shell.run("test @open.scenario").exits(1);
        assertThat(result.out()).contains("the variable n of p", "no run ends", "pass  line 10", "1 passed, 5 failed");
    }

    @Test
    void aSweepVariesAlgorithmsAndSizesAndItsShardsAddUp() throws IOException {
        String sweep = "sweep @a.scenario --vary N=2..3,8 --vary A=ricart-agrawala,central --seeds 3";
        assertThat(shell.run(sweep + " --csv @all.csv --chart @all.svg")
                        .exits(0)
                        .out())
                .containsPattern("8 +ricart-agrawala +14 +14 +14 +14 +3 finished");
        assertThat(shell.read("all.svg")).contains("central", "theory");
        List<String> rows = shell.read("all.csv").lines().toList();
        assertThat(rows).hasSize(19).first().asString().contains("N,A,seed,outcome,cost,messages,entries");
        shell.run(sweep + " --shard 1/2 --csv @1.csv");
        shell.run(sweep + " --shard 2/2 --csv @2.csv");
        assertThat(Stream.concat(
                        shell.read("1.csv").lines(), shell.read("2.csv").lines().skip(1)))
                .containsExactlyInAnyOrderElementsOf(rows);
    }

    @Test
    void aSweepLeavesOutWhatTheScenarioRefuses() throws IOException {
        shell.write("plane.scenario", "param N = 7 algorithm \"maekawa\" { sites = N  quorums = \"plane\" }");
        Shell.Result result =
                shell.run("sweep @plane.scenario --vary N=7,8,13 --seeds 1").exits(0);
        assertThat(result.err()).contains("left out {N=8}");
        assertThat(result.out()).hasLineCount(4);
    }

    @Test
    void algorithmsListsOptionsWithTheirDefaults() {
        assertThat(shell.run("algorithms maekawa --json").exits(0).out())
                .contains("\"id\":\"maekawa\"", "{\"name\":\"quorums\",\"default\":\"grid\",");
        assertThat(shell.run("algorithms").exits(0).out()).containsPattern("maekawa-naive .*WRONG");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "run",
                "check",
                "replay",
                "test",
                "sweep",
                "export",
                "serve",
                "space",
                "worker",
                "servers",
                "algorithms",
                "examples",
                "new algorithm",
                "new plugin",
                "plugin build",
                "plugin install",
                "plugin list",
                "plugin remove",
                "grade"
            })
    void everyCommandHasHelpAndCompletion(String command) {
        assertThat(shell.run(command + " --help").exits(0).out()).contains("Usage: synclab " + command);
        assertThat(shell.run("completion").exits(0).out()).contains("_picocli_synclab_" + command.replace(' ', '_'));
    }
}
