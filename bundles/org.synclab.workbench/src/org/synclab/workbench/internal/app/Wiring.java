package org.synclab.workbench.internal.app;

import org.synclab.trace.Trace;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.Hub;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Themes;
import org.synclab.workbench.internal.manual.ManualView;
import org.synclab.workbench.internal.run.Activity;
import org.synclab.workbench.internal.run.Reports;
import org.synclab.workbench.internal.run.Runs;
import org.synclab.workbench.internal.run.SourceMarker;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.run.XmiExport;
import org.synclab.workbench.internal.shell.Commands;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.start.BuiltInSources;
import org.synclab.workbench.internal.start.NewAlgorithmWizard;
import org.synclab.workbench.internal.start.NewScenarioWizard;
import org.synclab.workbench.internal.step.Stepping;

/** Connects the commands of plugin.xml to the code that does their work. */
final class Wiring {
    private Wiring() {}

    static void install() {
        installFileCommands();
        installRunCommands();
        installViewCommands();
        Stepping.get().installCommands();
        Reports.followHub();
        SourceMarker.followHub();
        Hub.get().addListener(change -> Commands.refresh());
        Parts.page().addPartListener(new EditorWatcher());
        Commands.refresh();
    }

    private static void installFileCommands() {
        Commands.handle("newScenario", NewScenarioWizard::open);
        Commands.handle("newAlgorithm", NewAlgorithmWizard::open);
        Commands.handleFile("open", () -> true, Opener::askForFile, Opener::open);
        Commands.handle("openFolder", Opener::askForFolder);
        Commands.handle("algorithmSource", BuiltInSources::choose);
        Commands.handle("save", () -> Parts.page().getActiveEditor() != null, Wiring::save);
        Commands.handleFile(
                "saveTrace", Wiring::hasTrace, () -> TraceFiles.save(trace()), file -> TraceFiles.save(trace(), file));
        Commands.handle("exportTrace", "ending", Wiring::hasTrace, ending -> TraceFiles.export(trace(), ending));
        Commands.handle("exportXmi", Wiring::hasScenario, XmiExport::start);
    }

    private static void installRunCommands() {
        Commands.handle("run", Wiring::hasScenario, Runs::run);
        Commands.handle("runAnother", Wiring::hasScenario, Runs::runWithAnotherSeed);
        Commands.handle("check", Wiring::hasScenario, Runs::check);
        Commands.handle("test", Wiring::hasScenario, Runs::test);
        Commands.handle("stop", () -> Activity.isBusy() || Stepping.get().isPlaying(), () -> {
            Activity.stop();
            Stepping.get().pause();
        });
    }

    private static void installViewCommands() {
        Commands.handle("show", "view", () -> true, Parts::activate);
        Commands.handle("welcome", Wiring::toggleWelcome);
        Commands.handle("lectureHall", Sizes::toggleLectureHall);
        Commands.handle("theme", Themes::toggle);
        Commands.handle("resetLayout", () -> Parts.page().resetPerspective());
        Commands.handle("tour", () -> Parts.activate(Parts.MANUAL));
        Commands.handle("read", "page", () -> true, ManualView::open);
        Commands.handle("about", () -> new AboutDialog().open());
    }

    private static boolean hasScenario() {
        return Editors.scenarioFile().isPresent();
    }

    private static Trace trace() {
        return Hub.get().trace().orElseThrow();
    }

    private static boolean hasTrace() {
        return Hub.get().trace().isPresent();
    }

    /** The stock command saves nothing while a view has the keyboard, as one has after most clicks. */
    private static void save() {
        Parts.page().saveEditor(Parts.page().getActiveEditor(), false);
    }

    private static void toggleWelcome() {
        if (Parts.isInFront(Parts.WELCOME) && hasTrace()) {
            Parts.layOut(Parts.RESULTS_LAYOUT);
        } else {
            Parts.activate(Parts.WELCOME);
        }
    }
}
