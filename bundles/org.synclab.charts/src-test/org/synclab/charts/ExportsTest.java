package org.synclab.charts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.charts.report.PlainText;
import org.synclab.charts.report.RunReport;
import org.synclab.trace.Background;
import org.synclab.trace.Ending;
import org.synclab.trace.EventKind;
import org.synclab.trace.Origin;
import org.synclab.trace.Sentence;
import org.synclab.trace.Trace;
import org.synclab.trace.TraceFile;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class ExportsTest {
    private static final String HOSTILE = "=1+1</text><script>alert(\"x\")</script>&\u0000\n]]>";

    @TempDir
    Path folder;

    private String export(Trace trace, String name) throws IOException {
        assertThat(Exports.write(trace, folder.resolve(name)).orElse("")).matches("|ShiViz will leave out .*");
        return Files.readString(folder.resolve(name));
    }

    private static Document parse(String xml) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(StandardCharsets.UTF_8)));
    }

    static List<String> texts(String svg) throws Exception {
        NodeList texts = parse(svg).getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    @Test
    void diagramNamesSitesMessagesAndTheVerdict() throws Exception {
        assertThat(texts(export(Samples.exchange("Request"), "run.SVG")))
                .contains("site 1", "site 2", "request", "critical", "waiting", "Violation. Request.")
                .filteredOn("Reply"::equals)
                .as("on its arrow and in the legend")
                .hasSize(2);
    }

    @Test
    void deadlockSaysWhatEachProcessIsStuckIn() throws Exception {
        assertThat(texts(Exports.diagram(Samples.deadlock(), Moments.UNKNOWN).svg()))
                .contains("stuck: in(\"fork\", 2)", "stuck: in(\"fork\", 1)", "tuple space");
    }

    @Test
    void runThatCouldGoOnIsNotCalledStopped() {
        Verdict verdict = Verdict.of(Samples.exchange("Request").endingIn(Ending.open("it is still running")));
        assertThat(verdict).isEqualTo(new Verdict("Unfinished", "It is still running.", List.of(), false));
    }

    @Test
    void starvationMarksItsCycle() throws Exception {
        Trace run = Samples.exchange("Request");
        Trace starving =
                run.endingIn(Ending.open("").explained(List.of(Sentence.of("")), new Ending.Cycle(1, "site 2")));
        assertThat(texts(Exports.diagram(starving, Moments.UNKNOWN).svg()))
                .contains("starves")
                .anyMatch(text -> text.startsWith("from here on it repeats"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run.svg", "run.html"})
    void usersTextStaysText(String name) throws Exception {
        Document document = parse(export(Samples.exchange(HOSTILE), name));
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
        assertThat(document.getDocumentElement().getTextContent()).contains("</text><script>alert(\"x\")</script>&");
    }

    @Test
    void reportHasScenarioDiagramAndChartsAndLoadsNothing() throws Exception {
        String html = export(Samples.exchange("Request"), "run.html");
        assertThat(html)
                .contains("// Request", "Violation", "Messages by type", "Waiting times")
                .doesNotContain("href=", "src=");
        assertThat(parse(html).getElementsByTagName("svg").getLength()).isEqualTo(6);
    }

    @Test
    void aSavedTraceIsReportedWithTheSameCaveatsAsTextAndAsAPage(@TempDir Path elsewhere) throws IOException {
        Trace run = Samples.exchange("Request");
        Origin plain = run.origin();
        Origin origin = new Origin(
                "Live",
                plain.file(),
                plain.sources(),
                Map.of(),
                Map.of(),
                "mutex",
                "naive",
                "threads",
                1,
                new Background("It <forgets>.", true, "entries", "2(N − 1)", Map.of("quorum", "3"), ""));
        TraceFile.write(
                new Trace(origin, run.lifelines(), run.steps(), run.events(), run.ending()),
                elsewhere.resolve("a.trace"));
        Trace saved = TraceFile.read(elsewhere.resolve("a.trace"));

        String[] caveats = {"Wrong on purpose: It ", "judged on the merged order only", "in theory 2(N − 1)", "quorum"};
        assertThat(String.join("\n", PlainText.of(RunReport.of(saved))))
                .contains(caveats)
                .contains("<forgets>");
        assertThat(export(saved, "run.html")).contains(caveats).doesNotContain("<forgets>");
    }

    @Test
    void reportOnARunThatIsNotOverDoesNotLookLikeAPass() throws IOException {
        assertThat(export(Samples.sites("Cut short", 1).open(), "run.html"))
                .contains("class=\"open\"")
                .doesNotContain("class=\"good\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR"})
    void noExportDependsOnTheLocale(String tag) throws IOException {
        Trace trace = Samples.random(1, 3, 1500);
        Locale before = Locale.getDefault();
        for (String name : List.of("RUN.HTML", "run.csv", "run.log")) {
            String plain = export(trace, name);
            try {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(export(trace, name)).as(name).isEqualTo(plain);
            } finally {
                Locale.setDefault(before);
            }
        }
    }

    @Test
    void csvHasARowPerEventAndNoFormula() throws IOException {
        List<CSVRecord> rows = CSVFormat.RFC4180
                .parse(new StringReader(export(Samples.exchange(HOSTILE), "run.csv")))
                .getRecords();
        assertThat(rows).hasSize(8);
        assertThat(rows.get(6).toList())
                .containsExactly("5", "2", "9", "site 1", "receive", "Reply", "Reply", "site 2", "4", "6", "");
        assertThat(rows.get(2).get(6)).isEqualTo("'" + HOSTILE);
    }

    @Test
    void csvKeepsNumbersAndDisarmsFormulas() throws IOException {
        StringBuilder out = new StringBuilder();
        Csv.row(out, Arrays.asList(-3, "-2.5", 1e7, 0.25, Double.NaN, null, "-2+3", " @SUM(A1)", "\tx", "a-b"));
        assertThat(CSVFormat.RFC4180
                        .parse(new StringReader(out.toString()))
                        .getRecords()
                        .getFirst()
                        .toList())
                .containsExactly("-3", "-2.5", "10000000", "0.25", "", "", "'-2+3", "' @SUM(A1)", "'\tx", "a-b");
    }

    @Test
    void shiVizLogFollowsItsOwnPattern() throws IOException {
        assertThat(export(Samples.exchange("Two\nlines"), "run.log").lines())
                .hasSize(16)
                .startsWith("(?<host>\\S+) (?<clock>{.*})\\n(?<event>.*)", "", "site_1 {\"site_1\":1}")
                .containsSequence("site_1 {\"site_1\":3,\"site_2\":3}", "site 1 receives Reply from site 2");
    }

    @Test
    void shiVizCountersRiseByOneDespiteLossesAndSimilarNames() throws IOException {
        Samples similar = Samples.processes("p(1)", "p 1", "()");
        IntStream.rangeClosed(1, 3).forEach(process -> similar.local(EventKind.START, process, "start", ""));
        for (Trace trace : List.of(Samples.random(1, 4, 500), similar.open())) {
            List<String> lines = export(trace, "run.log").lines().toList();
            Map<String, Integer> counters = new HashMap<>();
            for (int line = 2; line < lines.size(); line += 2) {
                String host = lines.get(line).split(" ")[0];
                assertThat(lines.get(line))
                        .containsPattern("\"" + host + "\":" + counters.merge(host, 1, Integer::sum) + "[,}]");
            }
            assertThat(counters).hasSize(trace.lifelines().size() - 1);
        }
    }

    @Test
    void shiVizExportCountsTheArrowsThatClocksCannotShow() throws IOException {
        assertThat(Exports.write(Samples.exchange("Ask"), folder.resolve("run.log")))
                .isEmpty();

        Samples run = Samples.sites("Overtaking", 2);
        int overtaken = run.send(1, 2, "First");
        int doubled = run.send(1, 2, "Second");
        run.arrive(EventKind.DUPLICATE, doubled);
        IntStream.of(doubled, overtaken, doubled).forEach(send -> run.arrive(EventKind.RECEIVE, send));
        assertThat(Exports.write(run.open(), folder.resolve("run.log")).orElseThrow())
                .contains("leave out 2 arrows");
    }

    @Test
    void pngIsTheDiagramAtTwiceItsSize() throws IOException {
        Trace trace = Samples.deadlock();
        Exports.write(trace, folder.resolve("run.png"));
        BufferedImage image = ImageIO.read(folder.resolve("run.png").toFile());
        assertThat(image.getWidth())
                .isEqualTo(2 * Exports.diagram(trace, Moments.UNKNOWN).width());
        assertThat(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .contains(Theme.LIGHT.waiting());
    }

    @Test
    void hugeTraceIsCutAndSaysSo() throws IOException {
        Trace trace = Samples.random(2, 60, 5000);
        Path file = folder.resolve("run.svg");
        String note =
                "The diagram shows only events 0 to 1,999 of 5,000, and 40 of 60 lifelines, with the messages among them.";
        assertThat(Exports.write(trace, file)).contains(note);
        assertThat(file).content().contains(note);
        Trace failed = trace.endingIn(Samples.deadlock().ending());
        assertThat(Exports.write(failed, file).orElseThrow()).contains("events 3,000 to 4,999");
    }

    @ParameterizedTest
    @ValueSource(strings = {"run.svg", "run.html", "run.csv", "run.log", "run.png", "run.md", "run.tex"})
    void traceWithoutEventsExports(String name) throws IOException {
        Exports.write(Samples.sites("Empty", 0).open(), folder.resolve(name));
        assertThat(folder.resolve(name)).isNotEmptyFile();
    }

    @Test
    void unknownEndingNamesTheKnownOnes() {
        assertThatThrownBy(() -> Exports.write(Samples.deadlock(), folder.resolve("run.pdf")))
                .hasMessageContaining(".svg, .png, .tex, .html, .md, .csv or .log");
        assertThat(folder).isEmptyDirectory();
    }
}
