package org.synclab.workbench.internal.step;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.engine.Stepper;
import org.synclab.workbench.internal.lab.Labs;
import org.synclab.workbench.internal.run.Results;
import org.synclab.workbench.internal.run.RunLauncher;
import org.synclab.workbench.internal.run.TraceFiles;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.WindowCommands;

/** Handles the commands of the Run menu and of the stepper. */
@NonNullByDefault({})
public final class RunHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        RunLauncher launcher = Parts.service(RunLauncher.class);
        Stepping stepping = Parts.service(Stepping.class);
        switch (WindowCommands.nameOf(event)) {
            case "run" -> launcher.run();
            case "runAnother" -> launcher.runWithAnotherSeed();
            case "check" -> launcher.check();
            case "assumptions" -> launcher.findAssumptions();
            case "test" -> {
                Labs labs = Parts.service(Labs.class);
                if (labs.isSolutionInFront()) {
                    labs.test();
                } else {
                    launcher.test();
                }
            }
            case "stop" -> {
                Parts.service(Results.class).stop();
                stepping.pause();
            }
            case "step" -> stepping.start();
            case "branch" -> stepping.branch();
            case "back" -> stepping.byHand(Stepper::back);
            case "restart" -> stepping.byHand(stepper -> stepper.goBackTo(0));
            case "random" -> stepping.byHand(Stepping::takeAny);
            case "play" -> stepping.togglePlay();
            case "checkFromHere" -> stepping.checkFromHere();
            case "saveSteps" -> stepping.position().ifPresent(position -> TraceFiles.save(position.trace()));
            default -> throw new IllegalArgumentException(event.getCommand().getId());
        }
        return null;
    }
}
