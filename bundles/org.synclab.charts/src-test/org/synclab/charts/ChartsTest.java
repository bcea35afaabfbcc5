package org.synclab.charts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.synclab.charts.internal.LinePlots;
import org.synclab.trace.About;
import org.synclab.trace.EventKind;
import org.synclab.trace.Trace;

class ChartsTest {
    private static BarChart chart(Trace trace, String title) {
        return (BarChart) RunCharts.of(trace).stream()
                .filter(chart -> chart.title().equals(title))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void chartsCountWhatHappened() {
        Trace trace = Samples.exchange("Request");
        assertThat(chart(trace, "Messages by type").bars())
                .containsExactly(new BarChart.Bar("Reply", "", 1), new BarChart.Bar("Request", "", 1));
        assertThat(chart(trace, "Messages per entry").bars())
                .startsWith(new BarChart.Bar("all", "", 1), new BarChart.Bar("Reply", "", 0.5));
        assertThat(chart(trace, "Waiting times").bars())
                .containsExactly(new BarChart.Bar("site 1", "mean", 9), new BarChart.Bar("site 1", "longest", 9));
    }

    @Test
    void namedEventsAreCountedByTheirSubject() {
        Samples run = Samples.sites("Calls", 1);
        run.local(EventKind.NOTE, 1, "execute", new About("client 1 call 1", "gives 1"));
        run.local(EventKind.NOTE, 1, "execute", new About("client 1 call 1", "gives 2"));
        run.local(EventKind.NOTE, 1, "retry", new About("client 1 call 2", "again"));
        run.local(EventKind.NOTE, 1, "elected", "no subject");
        assertThat(chart(run.open(), "Events per call").bars())
                .containsExactly(
                        new BarChart.Bar("client 1 call 1", "execute", 2),
                        new BarChart.Bar("client 1 call 1", "retry", 0),
                        new BarChart.Bar("client 1 call 2", "execute", 0),
                        new BarChart.Bar("client 1 call 2", "retry", 1));
    }

    @Test
    void manySitesAreCutAndTheChartSaysSo() {
        BarChart chart = chart(Samples.random(1, 100, 2000), "Messages by site");
        assertThat(chart.bars()).hasSize(48);
        assertThat(chart.xLabel()).isEqualTo("the highest 24 of 100");
    }

    @Test
    void comparisonSetsRunsSideBySide() {
        BarChart chart = (BarChart) RunCharts.compare("A", Samples.exchange("Ask"), "B", Samples.exchange("Beg"))
                .getFirst();
        assertThat(chart.bars())
                .contains(
                        new BarChart.Bar("Ask", "A", 1),
                        new BarChart.Bar("Beg", "B", 1),
                        new BarChart.Bar("Reply", "B", 1));
    }

    @Test
    void lineChartHasItsLegendWhateverTheLocale() throws Exception {
        List<LineChart.Point> points = List.of(new LineChart.Point(1, 0.5, 0.25, 0.75), new LineChart.Point(2, 1.5));
        LineChart chart = new LineChart(
                "Cost",
                "N",
                "messages",
                List.of(LineChart.Series.measured("a<b", points), LineChart.Series.theory("a<b", points)));
        Locale before = Locale.getDefault();
        String plain = chart.svg();
        try {
            Locale.setDefault(Locale.GERMANY);
            assertThat(chart.svg()).isEqualTo(plain);
        } finally {
            Locale.setDefault(before);
        }
        assertThat(ExportsTest.texts(plain)).contains("Cost", "a<b", "a<b (theory)", "0.5");
    }

    @Test
    void svgKeepsDashesBandsAndTurnedLabels() {
        List<LineChart.Point> points =
                List.of(new LineChart.Point(1, 0.5, 0.25, 0.75), new LineChart.Point(2, 1.5, 1, 2));
        List<LineChart.Series> series =
                List.of(LineChart.Series.measured("a", points), LineChart.Series.theory("a", points));
        assertThat(new LineChart("Cost", "N", "messages", series).svg())
                .contains("stroke-dasharray=\"7 4\"", "fill-opacity=\"0.24\"")
                .containsPattern("rotate\\(-90 [^>]*>messages<");
    }

    @Test
    void chartsWithNothingToShowSaySo() throws Exception {
        LineChart zeros = new LineChart(
                "Zeros", "x", "y", List.of(LineChart.Series.measured("a", List.of(new LineChart.Point(1, 0)))), true);
        assertThat(ExportsTest.texts(zeros.svg())).contains("Nothing to show");
        assertThat(ExportsTest.texts(new BarChart("None", "", "y", List.of()).svg()))
                .contains("Nothing to show");
    }

    @Test
    void aWideRangeInTheoryIsInTheLegendAndDoesNotFlattenTheData() throws Exception {
        LineChart chart = new LineChart(
                "Cost",
                "N",
                "messages",
                List.of(
                        LineChart.Series.measured(
                                "cost", List.of(new LineChart.Point(2, 1), new LineChart.Point(8, 3))),
                        LineChart.Series.theory(
                                "cost",
                                List.of(new LineChart.Point(2, 2, 0, 2), new LineChart.Point(8, 800, 0, 800)))));

        assertThat(ExportsTest.texts(chart.svg()))
                .contains("range in theory, cut at the top", "3")
                .doesNotContain("800", "least to most");
        assertThat(LinePlots.chart(chart.withLogarithmic(true), Theme.LIGHT)
                        .getXYPlot()
                        .getRangeAxis()
                        .getUpperBound())
                .isBetween(3.0, 5.0);
    }
}
