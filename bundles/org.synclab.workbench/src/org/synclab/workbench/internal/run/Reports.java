package org.synclab.workbench.internal.run;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.synclab.charts.report.RunReport;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.Run;
import org.synclab.ui.views.ViewIds;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.shell.Parts;

/** Keeps the Result view with the run in the diagram. A check's report stays while any of its runs is shown. */
public final class Reports {
    private static final int MEASURED_AT_ONCE = 50_000;

    private static final Map<Trace, List<Block>> BY_TRACE = new IdentityHashMap<>();

    private Reports() {}

    public static void followHub() {
        Hub.get().addListener(change -> {
            if (change == Hub.Change.RUN || change == Hub.Change.TRACE) {
                ResultView.set(Hub.get().trace().map(Reports::of).orElse(ResultView.NOTHING_YET));
            }
        });
    }

    /** Shows a trace in the diagram, and a report beside it. */
    static void show(Trace trace, List<Block> report) {
        attach(trace, report);
        entryOf(trace).ifPresentOrElse(Hub.get()::show, () -> Hub.get().open(trace));
        Parts.reveal(ViewIds.DIAGRAM);
        if (trace.ending().outcome() == Outcome.DEADLOCK) {
            // It draws who waits for whom, which is the explanation.
            Parts.reveal(ViewIds.STRUCTURE);
        }
        ResultView.show(report);
    }

    static void attach(Trace trace, List<Block> report) {
        BY_TRACE.keySet().removeIf(known -> entryOf(known).isEmpty());
        BY_TRACE.put(trace, report);
    }

    private static List<Block> of(Trace trace) {
        List<Block> report = BY_TRACE.get(trace);
        if (report != null) {
            return report;
        }
        // A live run comes here each time that it has grown, and its figures take a pass over all events.
        return trace.events().size() > MEASURED_AT_ONCE
                ? ReportBlocks.of(RunReport.verdict(trace))
                : RunPage.of(trace, List.of());
    }

    private static Optional<Run> entryOf(Trace trace) {
        return Hub.get().history().stream().filter(run -> run.trace() == trace).findFirst();
    }
}
