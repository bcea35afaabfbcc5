package org.synclab.workbench.internal.lab;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.WindowCommands;

/** Handles a lab's commands. */
@NonNullByDefault({})
public final class LabHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Labs labs = Parts.service(Labs.class);
        Optional<Path> file = Optional.ofNullable(event.getParameter("file")).map(Path::of);
        switch (WindowCommands.nameOf(event)) {
            case "openLab" -> file.ifPresentOrElse(labs::open, labs::askForFolder);
            case "testLab" -> labs.test();
            case "handIn" -> file.ifPresentOrElse(labs::handIn, labs::handIn);
            default -> throw new IllegalArgumentException(event.getCommand().getId());
        }
        return null;
    }
}
