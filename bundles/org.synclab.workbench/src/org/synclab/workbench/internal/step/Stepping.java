package org.synclab.workbench.internal.step;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.Display;
import org.synclab.engine.Stepper;
import org.synclab.engine.Watcher;
import org.synclab.lab.Experiment;
import org.synclab.trace.Choice;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Draft;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.News;
import org.synclab.ui.views.OfferedStep;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.WindowState;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.run.Mistakes;
import org.synclab.workbench.internal.run.Results;
import org.synclab.workbench.internal.run.RunLauncher;
import org.synclab.workbench.internal.run.SourceMarker;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.step.SteppedRun.Position;

/** The service behind the Stepper view: the run that is being stepped, and what its commands do. */
public final class Stepping {
    /** The pause between steps while playing, at each speed. */
    static final List<Integer> PAUSES_MS = List.of(2000, 1200, 700, 400, 200, 100, 30);

    private final RunService runs;
    private final Results results;
    private final RunLauncher launcher;
    private final Runnable playOn = this::playOn;
    private @Nullable SteppedRun stepped;
    private @Nullable HistoryEntry run;
    private boolean playing;
    private int speed = 2;

    public Stepping(RunService runs, Results results, RunLauncher launcher) {
        this.runs = runs;
        this.results = results;
        this.launcher = launcher;
        runs.addListener(change -> {
            if (change == RunService.Change.RUN && playing && runs.run().orElse(null) != run) {
                pause();
            }
        });
    }

    boolean isPlaying() {
        return playing;
    }

    void pause() {
        playing = false;
        announce();
    }

    /** What to say if the steps are not those of the text in front. */
    String warning() {
        return position()
                .map(position -> runs.standing(position.trace().origin()).warning())
                .orElse("");
    }

    Optional<Position> position() {
        return Optional.ofNullable(stepped).map(SteppedRun::position);
    }

    int speed() {
        return speed;
    }

    void setSpeed(int index) {
        speed = Math.clamp(index, 0, PAUSES_MS.size() - 1);
    }

    /** Takes one of the position's moves. A pick made while they are being replaced is ignored. */
    void take(Stepper.Move move) {
        SteppedRun current = stepped;
        if (current != null && !current.isMoving() && current.position().moves().contains(move)) {
            byHand(stepper -> stepper.take(move));
        }
    }

    void start() {
        Draft draft = Editors.draft().orElseThrow();
        results.start("Preparing the stepper", draft, task -> prepare(runs.load(draft), List.of()));
    }

    /** Steps on from just after the selected event, or else from the end of the trace in the diagram. */
    void branch() {
        Trace trace = runs.trace().orElseThrow();
        int event = runs.selection();
        int steps = event == Event.NONE ? trace.steps().size() : trace.events().step(event) + 1;
        if (TraceFiles.mayRun(runs, trace.origin())) {
            results.start(
                    "Replaying the trace",
                    task -> prepare(
                            Installed.lab().load(trace.origin()), trace.steps().subList(0, steps)));
        }
    }

    private Runnable prepare(Experiment experiment, List<Choice> prefix) {
        try {
            SteppedRun prepared = new SteppedRun(experiment, experiment.stepper(prefix));
            return () -> begin(prepared);
        } catch (IllegalArgumentException misfit) {
            return () -> results.show(Mistakes.told("This trace cannot be stepped", misfit.getMessage()));
        }
    }

    private void begin(SteppedRun prepared) {
        playing = false;
        stepped = prepared;
        runs.trust(prepared.position().trace().origin());
        run = runs.open(prepared.position().trace());
        Parts.reveal(
                ViewIds.DIAGRAM,
                prepared.position().trace().origin().medium().holdsTuples() ? ViewIds.TUPLE_SPACE : ViewIds.VARIABLES);
        show(prepared);
        Parts.activate(Parts.STEPPER);
    }

    void byHand(Consumer<Stepper> change) {
        pause();
        change(change);
        revealUnlessMaximised();
    }

    private void change(Consumer<Stepper> change) {
        SteppedRun current = stepped;
        HistoryEntry entry = run;
        if (current != null && entry != null) {
            runs.show(entry);
            current.change(change, () -> show(current), failure -> {
                pause();
                results.show(Mistakes.of(failure));
            });
        }
    }

    private void show(SteppedRun moved) {
        HistoryEntry entry = run;
        if (moved != stepped || entry == null) {
            return;
        }
        Position position = moved.position();
        Trace trace = position.trace();
        playing &= !position.moves().isEmpty();
        runs.update(entry, trace);
        runs.select(Event.NONE);
        runs.offer(
                entry,
                position.moves().stream()
                        .map(move -> new OfferedStep(move.choice(), move.description(), () -> take(move)))
                        .toList());
        if (position.stepsTaken() > 0) {
            IntStream.range(
                            trace.steps().firstEvent(position.stepsTaken()),
                            trace.events().size())
                    .filter(event -> trace.events().line(event) > 0)
                    .max()
                    .ifPresent(event -> SourceMarker.mark(trace, event));
        }
        announce();
        if (playing) {
            Display.getCurrent().timerExec(PAUSES_MS.get(speed), playOn);
        }
    }

    void togglePlay() {
        playing = !playing;
        revealUnlessMaximised();
        announce();
        playOn();
    }

    private void playOn() {
        if (playing && Jobs.isWindowOpen()) {
            change(Stepping::takeAny);
        }
    }

    void checkFromHere() {
        SteppedRun current = stepped;
        if (current != null) {
            pause();
            launcher.checkFrom(current.experiment(), current.position().trace());
        }
    }

    private void announce() {
        WindowState.STEPPING.set(stepped != null);
        WindowState.PLAYING.set(playing);
        WindowState.CAN_STEP_BACK.set(
                position().filter(position -> position.stepsTaken() > 0).isPresent());
        WindowState.CAN_STEP_ON.set(
                position().filter(position -> !position.moves().isEmpty()).isPresent());
        News.STEPPER.send();
    }

    /** A lecturer who has maximised the diagram steps on by the keys, and wants it to stay. */
    private static void revealUnlessMaximised() {
        if (!Parts.page().isPageZoomed()) {
            Parts.reveal(Parts.STEPPER);
        }
    }

    static void takeAny(Stepper stepper) {
        stepper.takeAtRandom(1, Watcher.NONE);
    }
}
