package org.synclab.ui.views.internal.diagram;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.charts.Extract;
import org.synclab.charts.Moments;
import org.synclab.charts.diagram.Clock;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.charts.diagram.Emphasis;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.OfferedStep;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.widgets.Latest;

/** Turns the current run and the user's settings into what the canvas shows. All passes over a trace are background work. */
final class Presenter {
    /** So many steps are replayed to learn which variables there are. */
    private static final int STEPS_SAMPLED = 200;

    private final RunService runs;
    private final DiagramCanvas canvas;
    private final Banner banner;
    private final Latest worker;
    private final List<Runnable> listeners = new ArrayList<>();
    private DiagramOptions options = DiagramOptions.DEFAULT;
    private boolean causality;
    private String query = "";
    private String file = "";
    private volatile @Nullable Prepared latest;
    private @Nullable Prepared shown;

    private record Prepared(
            HistoryEntry run,
            Diagram diagram,
            Moments moments,
            List<String> variables,
            String query,
            BitSet found,
            int selection,
            Emphasis emphasis) {}

    Presenter(RunService runs, DiagramCanvas canvas, Banner banner) {
        this.runs = runs;
        this.canvas = canvas;
        this.banner = banner;
        worker = new Latest(canvas);
    }

    /** Calls the listener whenever something new is shown. */
    void onShown(Runnable listener) {
        listeners.add(listener);
    }

    RunService runs() {
        return runs;
    }

    DiagramOptions options() {
        return options;
    }

    void setOptions(DiagramOptions next) {
        options = next;
        refresh();
    }

    boolean showsCausality() {
        return causality;
    }

    void showCausality(boolean on) {
        causality = on;
        refresh();
    }

    void search(String text) {
        query = text;
        refresh();
    }

    /** The events that the search found. */
    BitSet found() {
        Prepared prepared = shown;
        return prepared == null ? new BitSet() : prepared.found();
    }

    /** The variables that could stand under the events. */
    List<String> variables() {
        return shown instanceof Prepared prepared ? prepared.variables() : List.of();
    }

    /** All of the run that is shown, as it is shown. */
    Optional<Extract> extract() {
        return Optional.ofNullable(shown)
                .map(prepared -> Extract.whole(prepared.diagram().trace(), prepared.moments())
                        .with(prepared.diagram().options()));
    }

    void refresh() {
        runs.run().ifPresent(run -> {
            Trace trace = run.trace();
            if (!trace.origin().file().equals(file)) {
                // A filter that outlived its scenario would hide things from a user who has forgotten it.
                file = trace.origin().file();
                options = options.hiding(Set.of(), Set.of(), DiagramOptions.DEFAULT.hiddenKinds());
                options = options.clock().isVariable() ? options.withClock(Clock.OWN) : options;
            }
            DiagramOptions wanted = options;
            String text = query;
            int selection = runs.selection();
            boolean causal = causality;
            List<OfferedStep> moves = runs.moves();
            worker.submit(
                    () -> prepare(run, trace, wanted, text, selection, causal), prepared -> show(prepared, moves));
        });
    }

    private Prepared prepare(
            HistoryEntry run, Trace trace, DiagramOptions wanted, String text, int selection, boolean causal) {
        Prepared old = latest;
        Moments moments = runs.inspect(trace);
        Diagram diagram = old != null
                        && old.moments() == moments
                        && old.diagram().trace() == trace
                        && old.diagram().options().equals(wanted)
                ? old.diagram()
                : new Diagram(trace, wanted, moments);
        List<String> variables = old != null && old.moments() == moments
                ? old.variables()
                : Extract.whole(trace, moments)
                        .within(STEPS_SAMPLED, Integer.MAX_VALUE)
                        .variables();
        BitSet found =
                old != null && old.diagram() == diagram && old.query().equals(text) ? old.found() : diagram.find(text);
        Prepared prepared = new Prepared(
                run,
                diagram,
                moments,
                variables,
                text,
                found,
                selection,
                Emphasis.of(diagram, selection, causal, found));
        latest = prepared;
        return prepared;
    }

    private void show(Prepared next, List<OfferedStep> moves) {
        Prepared before = shown;
        shown = next;
        Trace trace = next.diagram().trace();
        if (before == null || before.run() != next.run()) {
            canvas.reset(trace.ending().isFailure() ? DiagramCanvas.Anchor.END : DiagramCanvas.Anchor.START);
        } else if (before.diagram().trace() != trace && canvas.isAtStart()) {
            canvas.followEnd();
        }
        if (!moves.isEmpty() && moves != canvas.painted().moves()) {
            canvas.followEnd();
        }
        if (before == null || before.diagram() != next.diagram()) {
            canvas.dropTip();
        }
        banner.show(trace, !moves.isEmpty(), next.run().role());
        canvas.show(next.diagram(), next.emphasis(), moves);
        boolean moved = before == null
                || before.selection() != next.selection()
                || !before.diagram().options().equals(next.diagram().options());
        if (next.selection() != Event.NONE && moved) {
            canvas.move(frame -> frame.revealing(next.selection()));
        }
        listeners.forEach(Runnable::run);
    }
}
