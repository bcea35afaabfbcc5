package org.synclab.workbench.internal.shell;

import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ICommandListener;
import org.eclipse.core.commands.common.CommandException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;

/** The commands of plugin.xml, for buttons and links. Names here lack the bundle's prefix. */
public final class WindowCommands {
    private static final String PREFIX = Settings.BUNDLE + ".";

    private WindowCommands() {}

    /** Executes a command, if it is enabled. */
    public static void execute(String name) {
        try {
            if (command(name).isEnabled()) {
                Parts.service(IHandlerService.class).executeCommand(PREFIX + name, null);
            }
        } catch (CommandException e) {
            ILog.get().error("The command " + name + " failed", e);
        }
    }

    /** Enables a button along with its command, and names the command's key in its tooltip. */
    public static void attach(Control button, String name, String tip) {
        Command command = command(name);
        ICommandListener follow = change -> button.setEnabled(command.isEnabled());
        command.addCommandListener(follow);
        button.addDisposeListener(disposal -> command.removeCommandListener(follow));
        button.setEnabled(command.isEnabled());
        button.addListener(SWT.MouseEnter, event -> {
            String key = Parts.service(IBindingService.class).getBestActiveBindingFormattedFor(PREFIX + name);
            button.setToolTipText(key == null ? tip : tip + " (" + key + ")");
        });
    }

    /** Which command a handler is to execute. */
    public static String nameOf(ExecutionEvent event) {
        return event.getCommand().getId().substring(PREFIX.length());
    }

    private static Command command(String name) {
        return PlatformUI.getWorkbench().getService(ICommandService.class).getCommand(PREFIX + name);
    }
}
