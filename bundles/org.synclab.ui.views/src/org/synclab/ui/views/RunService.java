package org.synclab.ui.views;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.synclab.lab.Experiment;
import org.synclab.lab.Inspection;
import org.synclab.lab.Lab;
import org.synclab.trace.Event;
import org.synclab.trace.Origin;
import org.synclab.trace.Trace;
import org.synclab.ui.views.internal.PerTrace;
import org.synclab.ui.views.widgets.Jobs;

/**
 * The service that all views follow: the runs of this sitting, the current one, and its selected event.
 *
 * <p>{@link #open}, {@link #update}, {@link #load}, {@link #inspect} and {@link #trust} may be called on any thread. All else
 * belongs to the UI thread, where listeners are called too.
 */
public final class RunService {
    /** The history forgets its oldest runs beyond this many. */
    public static final int MAX_RUNS = 50;

    /** The history forgets its oldest runs when all together have more events. */
    public static final long MAX_EVENTS = 5_000_000;

    private final Executor ui;
    private final List<Consumer<Change>> listeners = new CopyOnWriteArrayList<>();
    private final List<HistoryEntry> history = new ArrayList<>();
    private final AtomicInteger runCount = new AtomicInteger();
    private final Set<Map<String, String>> trusted = ConcurrentHashMap.newKeySet();
    private final Map<Map<String, String>, Path> scenarios = new ConcurrentHashMap<>();
    private final Map<Map<String, String>, Origin> originals = new ConcurrentHashMap<>();
    private final PerTrace<Inspection> cautious =
            new PerTrace<>(trace -> Installed.lab().inspect(trace, false));
    private final PerTrace<Inspection> trusting =
            new PerTrace<>(trace -> Installed.lab().inspect(trace, true));

    private @Nullable HistoryEntry current;
    private int selection = Event.NONE;
    private List<OfferedStep> moves = List.of();
    private @Nullable HistoryEntry movesFor;
    /** What has changed. A new trace may bring another selection and other moves without further notice. */
    public enum Change {
        /** Another run is current, or none is. */
        RUN,
        /** The current run has a newer trace, or its Java may now run. */
        TRACE,
        /** Another event is selected, or none is. */
        SELECTION,
        /** A run was added, updated or forgotten. */
        HISTORY,
        /** Other moves are offered. */
        MOVES
    }

    /** The one that the window offers, which a part gets from its site. */
    public RunService() {
        this(RunService::onUiThread);
    }

    RunService(Executor ui) {
        this.ui = ui;
    }

    /** Calls the listener after every change. */
    public void addListener(Consumer<Change> listener) {
        listeners.add(listener);
    }

    /** Calls the listener after every change, until the widget is disposed. */
    public void listen(Widget owner, Consumer<Change> listener) {
        addListener(listener);
        owner.addDisposeListener(disposal -> listeners.remove(listener));
    }

    /** Adds a run to the history and makes it current, with no event selected. */
    public HistoryEntry open(Trace trace) {
        return open(trace, HistoryEntry.Role.PLAIN);
    }

    /** The same for a run in any role. */
    public HistoryEntry open(Trace trace, HistoryEntry.Role role) {
        HistoryEntry run = new HistoryEntry(runCount.incrementAndGet(), trace, role);
        ui.execute(() -> show(run));
        return run;
    }

    /** Replaces a run's trace. Of updates that come faster than the UI thread takes them, only the last is shown. */
    public void update(HistoryEntry run, Trace trace) {
        if (run.propose(trace)) {
            ui.execute(() -> {
                run.adoptNewest();
                if (run == current) {
                    selection = selection < run.trace().events().size() ? selection : Event.NONE;
                    fire(Change.TRACE);
                }
                fire(Change.HISTORY);
            });
        }
    }

    /** Makes a run current, and puts it back into the history if it was forgotten. */
    public void show(HistoryEntry run) {
        if (run == current) {
            return;
        }
        current = run;
        selection = Event.NONE;
        if (!history.contains(run)) {
            history.add(run);
            while (history.size() > MAX_RUNS || history.size() > 1 && eventsKept() > MAX_EVENTS) {
                history.removeFirst();
            }
        }
        fire(Change.RUN);
        fire(Change.HISTORY);
    }

    /** Takes a run out of the history. If it was current, the newest other one is. */
    public void forget(HistoryEntry run) {
        history.remove(run);
        if (run == current) {
            current = history.isEmpty() ? null : history.getLast();
            selection = Event.NONE;
            fire(Change.RUN);
        }
        fire(Change.HISTORY);
    }

    /** The runs kept, oldest first. */
    public List<HistoryEntry> history() {
        return List.copyOf(history);
    }

    /** The run that the views show. */
    public Optional<HistoryEntry> run() {
        return Optional.ofNullable(current);
    }

    /** The current run's trace. */
    public Optional<Trace> trace() {
        return run().map(HistoryEntry::trace);
    }

    /** The selected event's index, or {@link Event#NONE}, in which case the views show the end of the run. */
    public int selection() {
        return selection;
    }

    /** Selects an event of the current trace. Any other index selects none. */
    public void select(int event) {
        int size = trace().map(trace -> trace.events().size()).orElse(0);
        int valid = event >= 0 && event < size ? event : Event.NONE;
        if (valid != selection) {
            selection = valid;
            fire(Change.SELECTION);
        }
    }

    /** The moves that can be picked in the diagram: those offered for the current run. */
    public List<OfferedStep> moves() {
        return movesFor == current ? moves : List.of();
    }

    /** Offers the moves that lead on from the end of a run, in place of all earlier ones. */
    public void offer(HistoryEntry run, List<OfferedStep> offered) {
        movesFor = run;
        moves = List.copyOf(offered);
        fire(Change.MOVES);
    }

    /** Loads a draft, and notes which file the runs with its texts come from. Slow. */
    public Experiment load(Draft draft) {
        Experiment experiment = draft.load();
        scenarios.put(experiment.origin().sources(), draft.file());
        return experiment;
    }

    /** Lets the runs of a scenario that SyncLab has rewritten stand, and be trusted, as those of the user's own text. */
    public void adopt(Origin rewritten, Origin original) {
        originals.put(rewritten.sources(), original);
        trust(rewritten);
    }

    /** The scenario's file, if a run with these texts was made in this sitting. */
    public Optional<Path> fileOf(Origin origin) {
        return Optional.ofNullable(scenarios.get(origin.sources()));
    }

    /** How a run stands to the files as they are now. */
    public Standing standing(Origin origin) {
        Origin own = originals.getOrDefault(origin.sources(), origin);
        return fileOf(own)
                .map(file -> Standing.of(file, own.sources()))
                .orElseGet(() -> new Standing(Standing.Kind.SAVED, origin.file(), ""));
    }

    /** Lets the views run the Java in traces with just these sources: the user has run it, or has agreed. */
    public void trust(Origin origin) {
        if (Lab.embedsJava(origin) && trusted.add(origin.sources())) {
            ui.execute(() -> fire(Change.TRACE));
        }
    }

    /** Whether {@link #trust} was given for these sources. */
    public boolean trusts(Origin origin) {
        return trusted.contains(origin.sources());
    }

    /** The replay of a trace, which the views share. Slow. */
    public Inspection inspect(Trace trace) {
        return (trusts(trace.origin()) ? trusting : cautious).of(trace);
    }

    private long eventsKept() {
        return history.stream().mapToLong(run -> run.trace().events().size()).sum();
    }

    private void fire(Change change) {
        listeners.forEach(listener -> listener.accept(change));
    }

    private static void onUiThread(Runnable work) {
        if (Display.getCurrent() != null) {
            work.run();
        } else {
            Jobs.onUiThread(work);
        }
    }
}
