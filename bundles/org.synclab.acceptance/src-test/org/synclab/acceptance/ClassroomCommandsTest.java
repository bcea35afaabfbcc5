package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.examples.ExampleLibrary;

/** The commands that start processes or write to the working folder, on the built product. */
class ClassroomCommandsTest {
    @TempDir
    Path folder;

    @Test
    void gradesAClass() throws Exception {
        ExampleLibrary.builtIn().writeTo(folder);
        Solution right = new Solution(
                "KEntry.java",
                Files.readString(Product.ROOT.resolve("bundles/org.synclab.grading/solutions/KEntry.java.txt")));
        right.handIn(folder.resolve("class/a right"));
        right.change("broadcast(new Request(stamp));", "").handIn(folder.resolve("class/b <never> & co"));
        right.change("stamp = 0;", "stamp = 0").handIn(folder.resolve("class/c-typo"));
        right.change("enter();", "stamp = new long[1 << 28].length;").handIn(folder.resolve("class/d-memory"));
        right.handIn(folder.resolve("class/e-nested/lab"));

        String out = Product.built(folder)
                .synclab((Object[])
                        "grade labs/k-entry class --csv g.csv --junit g.xml --feedback pages --memory 200".split(" "))
                .succeeded();

        assertThat(out)
                .contains("KEntry.java:53:", "KEntry.java was taken from lab/KEntry.java")
                .contains(
                        "stopped at the memory limit of 200 MB",
                        "5 submissions graded, 2 with full marks, 2 to look at");
        assertThat(Files.readAllLines(folder.resolve("g.csv")))
                .hasSize(6)
                .contains("a right,10,10,2,1,2,1,1,1,1,1,a right,,graded,")
                .anyMatch(row -> row.startsWith("c-typo,0,10,0,0,0,0,0,0,0,0,c-typo,,does not compile,"));
        assertThat(folder.resolve("g.xml")).content().contains("tests=\"40\" failures=\"8\" errors=\"16\"");
        assertThat(folder.resolve("pages/b <never> & co.html"))
                .content()
                .contains("b &lt;never&gt; &amp; co", "0 of 10 points", "Hint:", "<svg")
                .doesNotContain(folder.toString());
    }

    @Test
    void takesALabFromHandOutToMoodlesWorksheet() throws Exception {
        Product product = Product.built(folder);
        String scenario = "use \"%smine.scenario\" init { put(%d) } expect run points 2: count(%2$d) == 1";
        new Solution("open.scenario", scenario.formatted("", 1)).handIn(folder.resolve("lab"));
        new Solution("more.scenario", scenario.formatted("../", 2)).handIn(folder.resolve("lab/hidden"));
        Solution starter = new Solution("mine.scenario", "proc put(n) { }");
        starter.handIn(folder.resolve("lab"));
        assertThat(product.synclab("handout", "lab", "lab.zip").succeeded()).contains("Left out: hidden/more.scenario");

        starter.change("{ }", "{ out(1) }").handIn(folder.resolve("lab"));
        Path download = Files.createDirectory(folder.resolve("lab/download"));
        product.synclab("handin", "lab", download.resolve("Al Li_7_assignsubmission_file_work.zip"))
                .succeeded();
        starter.change("put", "other").handIn(download.resolve("Bo Wu_8_assignsubmission_file/a"));
        starter.handIn(download.resolve("Bo Wu_8_assignsubmission_file/b"));
        String sheet = "Identifier,Full name,Grade,Maximum\nParticipant 7,Al Li,,30.00\nParticipant 8,Bo Wu,,30.00\n";
        Files.writeString(folder.resolve("in.csv"), sheet);

        String arguments = "grade lab lab/download --worksheet in.csv --worksheet-out out.csv --feedback back.zip";
        assertThat(product.synclab((Object[]) arguments.split(" ")).succeeded())
                .containsPattern("Al Li \\(7\\) +2 of 4")
                .contains("which differ: a/mine.scenario, b/mine.scenario");
        assertThat(folder.resolve("out.csv")).content().contains("Al Li,15.00,30.00", "Bo Wu,,30.00");
        try (FileSystem pages = FileSystems.newFileSystem(folder.resolve("back.zip"))) {
            assertThat(Files.readString(pages.getPath("Al Li_7_assignsubmission_file_feedback.html")))
                    .contains("taken from work.zip/mine.scenario");
            assertThat(Files.readString(pages.getPath("Bo Wu_8_assignsubmission_file_feedback.html")))
                    .contains("which differ");
        }
    }

    @Test
    void auditsALabAndSavesARunThatReplays() throws Exception {
        Product product = Product.built(folder);
        new Solution("alone.scenario", """
                use "mine.scenario"  param N = 1  algorithm "mine" { sites = N }
                expect run: not violation and not deadlock
                """).handIn(folder.resolve("lab"));
        Solution starter =
                new Solution("mine.scenario", "protocol mine solves \"mutex\" { on request { }  on release { } }");
        starter.handIn(folder.resolve("lab"));
        new Solution("answer.txt", """
                protocol mine solves "mutex" {
                  on start { if self == 1 { send Go to self } }
                  on request { }
                  on Go if isWaiting() { enter() }
                  on release { if self < sites { send Go to self + 1 } }
                }
                """).handIn(folder);

        assertThat(product.synclab("audit", "lab", "answer.txt", "--traces", "runs")
                        .out())
                .contains("Full marks, but wrong:", "without 'send Go to self + 1'", "expect run with N = 2 seeds");
        try (Stream<Path> runs = Files.list(folder.resolve("runs"))) {
            assertThat(product.synclab("replay", runs.sorted().findFirst().orElseThrow())
                            .out())
                    .containsAnyOf("eadlock", "iolation");
        }
    }

    @Test
    void measuresServersWithWorkerProcesses() throws Exception {
        String arguments =
                "servers --model iterative --model process --clients 2 --loops 2 --delay 1 --chart s.svg --json";
        JsonArray results = JsonParser.parseString(Product.built(folder)
                        .synclab((Object[]) arguments.split(" "))
                        .succeeded())
                .getAsJsonArray();

        assertThat(results).hasSize(2);
        JsonObject process = results.get(1).getAsJsonObject();
        assertThat(process.keySet()).contains("model", "clients", "meanMs", "p99Ms", "perSecond");
        assertThat(process.get("workers").getAsInt()).isEqualTo(2);
        assertThat(folder.resolve("s.svg")).content().contains("Mean latency", "Throughput", "iterative");
    }

    @Test
    void writesANewAlgorithmThatPassesAndIsNeverOverwritten() throws Exception {
        Product product = Product.built(folder);
        product.synclab("new", "algorithm", "Mine", "--kind", "rpc").succeeded();

        assertThat(product.synclab("test", "Mine.scenario").lastLine()).isEqualTo("3 passed, 0 failed");
        assertThat(product.synclab("new", "algorithm", "Mine").refused()).contains("Mine.java");
    }
}
