package org.synclab.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Material for a lecture, from real runs. */
class ExportTest {
    private static final String QUEUE = """
            algorithm "naimi-trehel" { sites = 3  hold = 30 }
            network { delay = 5 }
            at 0 request 1
            at 2 request 2
            at 8 request 3
            """;

    private static final String HOSTILE = """
            scenario "</title><script>document.title='run'</script>"
            init { spawn talker() }
            process talker() {
              said := "</td><img src=x onerror=alert(1)> | *a* \\\\input{x} $%#_~^& 日"
              out(said)
              in(said=)
              in("never")
            }
            """;

    /** Presses keys in the page, in a frame of each width, and writes down what is then to be seen. */
    private static final String DRIVER = """
            <iframe src="run.html" width="1300" height="700"></iframe><iframe src="run.html#1" width="360" height="640"></iframe>
            <pre></pre>
            <script>
            onload = () => [frames[0], frames[1]].forEach(frame => {
              const all = what => [...frame.document.querySelectorAll(what)].filter(part => part.checkVisibility());
              const press = key => frame.dispatchEvent(new frame.KeyboardEvent("keydown", {key}));
              const note = text => document.querySelector("pre").append(`${frame.innerWidth}: ${text}\\n`);
              const look = after => {
                const [now, box, names] = ["#now", "#diagram", "#names"].map(id => all(id)[0].getBoundingClientRect());
                note(`${after}: step ${all("section").map(step => step.dataset.step)}`
                  + `, line ${all("#source .new").map(line => line.textContent.trim())}`
                  + `, ${all("section td").length} cells, ${all(".structure svg").length} structure`
                  + `, in view ${now.left >= names.right - 2 && now.left < box.right}`);
              };
              look("open");
              for (const key of ["End", "ArrowRight", "ArrowLeft"]) { press(key); look(key); }
              press("Home");
              all("#forth")[0].click();
              look("button");
              const page = frame.document.documentElement;
              note(`fits ${page.scrollWidth <= frame.innerWidth}, ${page.querySelectorAll("img, script").length} element runs`);
              note(all("section td").some(cell => cell.textContent.includes("</td><img src=x")) ? "text is text" : "text is lost");
            });
            </script>
            """;

    private Shell shell;

    @BeforeEach
    void begin(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    private void run(String scenario) throws IOException {
        shell.write("a.scenario", scenario);
        assertThat(shell.run("run @a.scenario --trace @a.trace").status()).isLessThan(2);
    }

    private String export(String name, String options) throws IOException {
        assertThat(shell.run(("export @a.trace @" + name + " " + options).strip())
                        .exits(0)
                        .err())
                .isEmpty();
        return shell.read(name);
    }

    /** The numbers under the events, from left to right. */
    private static List<String> clocks(String svg) {
        return Pattern.compile("y=\"(?!12\\.3\")[\\d.]+\" text-anchor=\"middle\" font-size=\"9.5\"[^>]*>(\\w+)<")
                .matcher(svg)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    @Test
    void markdownUnrollsTheAlgorithm() throws IOException {
        run(QUEUE);

        assertThat(export("run.md", "--steps 3..3")).isEqualTo("""
                # a.scenario

                naimi-trehel · simulated with seed 1 · step 3 of 11

                ## Step 3, at time 7

                site 1 receives Request(site=2) from site 2.

                | Site | State | phase | token | last | next |
                | --- | --- | --- | --- | --- | --- |
                | site 1 | inside | INSIDE | true | **2** | **2** |
                | site 2 | waiting | WAITING | false | 0 | 0 |
                | site 3 | running | IDLE | false | 1 | 0 |

                On the way: nothing.
                """);
        assertThat(export("run.md", "--lifelines 3"))
                .contains("## Step 4,", "**Finished** after 11 steps", "| mean wait |")
                .doesNotContain("## Step 3,", "| site 1 |");
        assertThat(export("run.csv", "--steps 5 --lifelines site1")).hasLineCount(3);
    }

    @Test
    void theAlgorithmsOwnClockAgreesWithItsStamps() throws IOException {
        run(
                "algorithm \"ricart-agrawala\" { sites = 2  hold = 1 } network { delay = 1 } at 0 request 1 at 20 request 2");

        String own = export("run.svg", "");
        assertThat(own).contains(">Request(stamp 1)<", ">Request(stamp 2)<", "variable clock");
        assertThat(clocks(own)).containsExactly("1", "1", "1", "1", "2", "2", "2", "2");
        assertThat(clocks(export("run.svg", "--clock lamport"))).startsWith("1", "2", "3", "4", "5");
        assertThat(clocks(export("run.svg", "--clock stamp"))).startsWith("1", "0", "0");
        assertThat(clocks(export("run.svg", "--clock none"))).isEmpty();
    }

    @Test
    void thePicturesOfASlideFitOnEachOther() throws IOException {
        run(QUEUE);
        String whole = export("run.tex", "");

        for (int step : new int[] {3, 6, 9}) {
            List<String> kept = export("part.tex", "--steps .." + step)
                    .lines()
                    .filter(line -> line.matches(".*(\\\\clip|\\{request}|site \\d}|site 2\\)}).*"))
                    .toList();
            assertThat(kept).hasSizeGreaterThan(6).isSubsetOf(whole.lines().toList());
        }
        assertThat(export("part.svg", "--steps ..3")).doesNotContain("Token", "Finished");
        assertThat(export("part.svg", "--steps 8"))
                .as("a message that was sent before")
                .contains(">Token<", "step 8 of 11");
    }

    @Test
    void theStructureIsThatOfTheStep() throws IOException {
        run(QUEUE);

        assertThat(export("s.svg", "--structure 0"))
                .contains(">last<", ">token<")
                .doesNotContain(">next<");
        assertThat(export("s.svg", "--structure 7"))
                .contains(">next<", "Token 1→2")
                .doesNotContain(">token<");
    }

    @Test
    void usersTextStaysTextInTexAndMarkdown() throws IOException {
        run(HOSTILE.replace("</td><img src=x onerror=alert(1)> | *a* ", ""));
        assertThat(export("run.tex", ""))
                .contains("\\textbackslash{}input\\{x\\} \\$\\%\\#\\_\\textasciitilde{}", "[U+65E5]")
                .doesNotContain("\\input{x}");

        run(HOSTILE);
        assertThat(export("run.md", ""))
                .contains("\\</td\\>\\<img", "\\| \\*a\\*")
                .doesNotContainPattern("[^\\\\]<");
    }

    @Test
    void embeddedJavaRunsOnlyIfAsked() throws IOException {
        shell.write("Mine.java", """
                import org.synclab.mutex.MutexSite;
                import org.synclab.protocol.Message;
                public class Mine extends MutexSite {
                    int secret = 41;
                    protected void onRequest() { secret++; enter(); }
                    protected void onMessage(int from, Message message) {}
                    protected void onRelease() {}
                }
                """);
        run("algorithm \"Mine.java\" { sites = 1 }");

        assertThat(shell.run("export @a.trace @run.md").exits(0).err()).contains("--run-java");
        assertThat(shell.read("run.md")).contains("enters critical").doesNotContain("secret");
        assertThat(shell.run("export @a.trace @s.svg --structure 1").exits(2).err())
                .contains("--run-java");
        assertThat(shell.run("export @a.trace @s.svg --clock secret").exits(2).err())
                .contains("--run-java");
        assertThat(export("run.md", "--run-java")).contains("**42**");
        assertThat(export("run.html", "--interactive --run-java"))
                .contains("<h2>Mine.java</h2>", "data-lines=\"5\"", "<li>    int secret = 41;</li>");
    }

    @Test
    void aProtocolShowsItsClockAndItsLinesFromTheFileThatHoldsIt() throws IOException {
        shell.write("ping.scenario", """
                protocol ping {
                  var clock := 0
                  on start { clock := 7;  send Ping(clock) to others }
                  on Ping(t) { clock := clock + t;  print clock }
                }
                """);
        run("use \"ping.scenario\" algorithm \"ping\" { sites = 2 }");

        assertThat(clocks(export("run.svg", ""))).containsExactly("7", "7", "14", "14");
        assertThat(export("run.html", "--interactive"))
                .contains(">Ping(7)<", "<h2>ping.scenario</h2>", "data-lines=\"4\"");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x.svg --steps 3..12|only the steps 0 to 11",
                "x.svg --steps 5..2|must not come after",
                "x.svg --steps two|a range such as 3..7",
                "x.svg --structure 12|only the steps 0 to 11",
                "x.md --structure 1|must end in .svg, .png or .tex",
                "x.svg --interactive|must end in .html",
                "x.svg --lifelines 1,4|it has site 1, site 2, site 3",
                "x.svg --clock lst|none, phase, token, last, next",
                "x.md --clock none|takes no --clock",
                "x.log --steps 1|needs the whole run"
            })
    void aMistakeIsNamedAndNothingIsWritten(String arguments, String message) throws IOException {
        run(QUEUE);

        assertThat(shell.run("export @a.trace @" + arguments).exits(2).err()).contains(message);
        assertThat(shell.folder()).isDirectoryNotContaining("glob:**/x.*");
    }

    @Test
    void anEndlessProgramAtItsLimitIsNeitherAFailureNorAPass() throws IOException {
        run("init { spawn p() } process p() { loop forever out(1); in(1) end loop } run { steps = 600 }");

        assertThat(shell.run("export @a.trace @run.md").exits(0).err()).contains("only steps 0 to 499 of 600");
        assertThat(export("run.html", "")).contains("class=\"open\"", "Still going", "no rule was broken so far");
        assertThat(shell.run("replay @a.trace").exits(0).out()).contains("Still going after 600 steps");
    }

    @Test
    void thePageStepsInABrowserAtADeskAndOnAPhone() throws Exception {
        assumeTrue(
                Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .anyMatch(folder -> Files.isExecutable(Path.of(folder, "chromium"))),
                "Chromium is not on the PATH");
        run(HOSTILE);
        export("run.html", "--interactive");

        String seen = inChromium(shell.write("driver.html", DRIVER));
        assertThat(seen).contains("1300: open: step 0,", "360: open: step 1,");
        for (String width : List.of("1300: ", "360: ")) {
            assertThat(seen)
                    .contains(
                            width + "End: step 3, line in(\"never\"),",
                            width + "ArrowRight: step 3,",
                            width + "ArrowLeft: step 2, line in(said=), 3 cells, 1 structure, in view true",
                            width + "button: step 1, line out(said),",
                            width + "fits true, 1 element runs",
                            width + "text is text");
        }
    }

    private String inChromium(Path page) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                "chromium",
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--allow-file-access-from-files",
                "--user-data-dir=" + shell.folder().resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // it does not start as root otherwise
        }
        Process browser = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(shell.folder().resolve("seen").toFile())
                .start();
        try {
            assertThat(browser.waitFor(90, TimeUnit.SECONDS))
                    .as("Chromium ends")
                    .isTrue();
        } finally {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly();
        }
        return shell.read("seen");
    }
}
