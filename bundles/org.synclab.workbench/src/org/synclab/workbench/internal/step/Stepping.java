package org.synclab.workbench.internal.step;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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
import org.synclab.ui.views.Hub;
import org.synclab.ui.views.Move;
import org.synclab.ui.views.Run;
import org.synclab.ui.views.ViewIds;
import org.synclab.ui.views.widgets.Background;
import org.synclab.workbench.internal.run.Activity;
import org.synclab.workbench.internal.run.Mistakes;
import org.synclab.workbench.internal.run.Runs;
import org.synclab.workbench.internal.run.SourceMarker;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.shell.Commands;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.step.Session.Position;

/** The stepper's commands, and the session that they act on. */
public final class Stepping {
    /** The pause between steps while playing, at each speed. */
    static final List<Integer> PAUSES_MS = List.of(2000, 1200, 700, 400, 200, 100, 30);

    private static final Stepping INSTANCE = new Stepping();

    private final Runnable playOn = this::playOn;
    private @Nullable Session session;
    private @Nullable Run run;
    private boolean playing;
    private int speed = 2;

    private Stepping() {}

    public static Stepping get() {
        return INSTANCE;
    }

    public void installCommands() {
        Commands.handle("step", () -> Editors.scenarioFile().isPresent(), this::start);
        Commands.handle("branch", () -> Hub.get().trace().isPresent(), this::branch);
        Commands.handle("back", this::canGoBack, () -> byHand(Stepper::back));
        Commands.handle("restart", this::canGoBack, () -> byHand(stepper -> stepper.goBackTo(0)));
        Commands.handle("random", this::canGoOn, () -> byHand(Stepping::takeAny));
        Commands.handle("play", this::canGoOn, this::togglePlay);
        Commands.handle("checkFromHere", this::canGoOn, this::checkFromHere);
        Commands.handle(
                "saveSteps",
                () -> session != null,
                () -> position().ifPresent(position -> TraceFiles.save(position.trace())));
        Hub.get().addListener(change -> {
            if (change == Hub.Change.RUN && playing && Hub.get().run().orElse(null) != run) {
                pause();
            }
        });
    }

    public boolean isPlaying() {
        return playing;
    }

    public void pause() {
        playing = false;
        StepperView.refresh();
        Commands.refresh();
    }

    Optional<Position> position() {
        return Optional.ofNullable(session).map(Session::position);
    }

    int speed() {
        return speed;
    }

    void setSpeed(int index) {
        speed = Math.clamp(index, 0, PAUSES_MS.size() - 1);
    }

    /** Takes one of the position's moves. A pick made while they are being replaced is ignored. */
    void take(Stepper.Move move) {
        Session current = session;
        if (current != null && !current.isMoving() && current.position().moves().contains(move)) {
            byHand(stepper -> stepper.take(move));
        }
    }

    private void start() {
        Draft draft = Editors.draft().orElseThrow();
        Activity.start("Preparing the stepper", activity -> prepare(draft.load(), List.of()));
    }

    /** Steps on from just after the selected event, or else from the end of the trace in the diagram. */
    private void branch() {
        Trace trace = Hub.get().trace().orElseThrow();
        int event = Hub.get().selection();
        int steps = event == Event.NONE ? trace.steps().size() : trace.events().step(event) + 1;
        if (TraceFiles.mayRun(trace.origin())) {
            Activity.start(
                    "Replaying the trace",
                    activity -> prepare(
                            Hub.lab().load(trace.origin()), trace.steps().subList(0, steps)));
        }
    }

    private Runnable prepare(Experiment experiment, List<Choice> prefix) {
        try {
            Session prepared = new Session(experiment, experiment.stepper(prefix));
            return () -> begin(prepared);
        } catch (IllegalArgumentException misfit) {
            return () -> Mistakes.show("This trace cannot be stepped", String.valueOf(misfit.getMessage()));
        }
    }

    private void begin(Session prepared) {
        playing = false;
        session = prepared;
        Hub.get().trust(prepared.position().trace().origin());
        run = Hub.get().open(prepared.position().trace());
        Parts.reveal(
                ViewIds.DIAGRAM,
                prepared.position().trace().origin().isLinda() ? ViewIds.TUPLE_SPACE : ViewIds.VARIABLES);
        show(prepared);
        Parts.activate(Parts.STEPPER);
    }

    private void byHand(Consumer<Stepper> change) {
        playing = false;
        change(change);
        revealUnlessMaximised();
    }

    private void change(Consumer<Stepper> change) {
        Session current = session;
        Run entry = run;
        if (current != null && entry != null) {
            Hub.get().show(entry);
            current.change(change, () -> show(current));
        }
    }

    private void show(Session moved) {
        Run entry = run;
        if (moved != session || entry == null) {
            return;
        }
        Position position = moved.position();
        Trace trace = position.trace();
        playing &= !position.moves().isEmpty();
        Hub.get().update(entry, trace);
        Hub.get().select(Event.NONE);
        Hub.get()
                .offer(
                        entry,
                        position.moves().stream()
                                .map(move -> new Move(move.choice(), move.description(), () -> take(move)))
                                .toList());
        if (position.stepsTaken() > 0) {
            SourceMarker.mark(trace, trace.events().size() - 1);
        }
        StepperView.refresh();
        if (playing) {
            Display.getCurrent().timerExec(PAUSES_MS.get(speed), playOn);
        }
    }

    private void togglePlay() {
        playing = !playing;
        revealUnlessMaximised();
        StepperView.refresh();
        Commands.refresh();
        playOn();
    }

    private void playOn() {
        if (playing && Background.isWindowOpen()) {
            change(Stepping::takeAny);
        }
    }

    private void checkFromHere() {
        Session current = session;
        if (current != null) {
            pause();
            Runs.checkFrom(current.experiment(), current.position().trace());
        }
    }

    /** A lecturer who has maximised the diagram steps on by the keys, and wants it to stay. */
    private static void revealUnlessMaximised() {
        if (!Parts.page().isPageZoomed()) {
            Parts.reveal(Parts.STEPPER);
        }
    }

    private boolean canGoBack() {
        return position().filter(position -> position.stepsTaken() > 0).isPresent();
    }

    private boolean canGoOn() {
        return position().filter(position -> !position.moves().isEmpty()).isPresent();
    }

    private static void takeAny(Stepper stepper) {
        stepper.takeAtRandom(1, Watcher.NONE);
    }
}
