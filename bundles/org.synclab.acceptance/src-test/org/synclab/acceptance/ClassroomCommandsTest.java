package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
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
                .contains("KEntry.java:53:", "KEntry.java is missing; there is only lab/KEntry.java")
                .contains("stopped at the memory limit of 200 MB", "5 submissions graded, 1 with full marks");
        assertThat(Files.readAllLines(folder.resolve("g.csv")))
                .hasSize(6)
                .contains("a right,10,10,2,2,2,1,1,1,1", "c-typo,0,10,0,0,0,0,0,0,0");
        assertThat(folder.resolve("g.xml")).content().contains("tests=\"35\" failures=\"7\" errors=\"21\"");
        assertThat(folder.resolve("pages/b <never> & co.html"))
                .content()
                .contains("b &lt;never&gt; &amp; co", "0 of 10 points", "Hint:", "<svg")
                .doesNotContain(folder.toString());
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
