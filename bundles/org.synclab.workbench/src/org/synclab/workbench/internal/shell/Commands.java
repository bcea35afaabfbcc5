package org.synclab.workbench.internal.shell;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.keys.IBindingService;
import org.synclab.ui.views.widgets.Background;

/** Gives the commands of plugin.xml their meaning. Names here lack the bundle's prefix. */
public final class Commands {
    private static final Map<String, Handler> HANDLERS = new HashMap<>();
    private static final Map<Control, String> BUTTONS = new HashMap<>();

    private Commands() {}

    /** Handles a command that always applies. */
    public static void handle(String name, Runnable action) {
        handle(name, () -> true, action);
    }

    /** Handles a command that applies only while the condition holds; see {@link #refresh}. */
    public static void handle(String name, BooleanSupplier applies, Runnable action) {
        activate(name, new Handler(applies, event -> action.run()));
    }

    /** Handles a command that has one parameter. */
    public static void handle(String name, String parameter, BooleanSupplier applies, Consumer<String> action) {
        activate(name, new Handler(applies, event -> action.accept(event.getParameter(parameter))));
    }

    /** Handles a command that asks for a file, unless its parameter names one. */
    public static void handleFile(String name, BooleanSupplier applies, Runnable ask, Consumer<Path> action) {
        activate(
                name,
                new Handler(
                        applies,
                        event -> Optional.ofNullable(event.getParameter("file"))
                                .map(Path::of)
                                .ifPresentOrElse(action, ask)));
    }

    /** Does what a command does, if it applies. */
    public static void execute(String name) {
        if (applies(name)) {
            HANDLERS.get(name).execute(new ExecutionEvent());
        }
    }

    /** Enables a button only while its command applies, and names the command's key in its tooltip. */
    public static void attach(Control button, String name, String tip) {
        BUTTONS.put(button, name);
        button.addDisposeListener(disposal -> BUTTONS.remove(button));
        button.setEnabled(applies(name));
        button.addListener(SWT.MouseEnter, event -> {
            String key = PlatformUI.getWorkbench()
                    .getService(IBindingService.class)
                    .getBestActiveBindingFormattedFor(id(name));
            button.setToolTipText(key == null ? tip : tip + " (" + key + ")");
        });
    }

    /** Asks each command anew whether it applies. */
    public static void refresh() {
        HANDLERS.values().forEach(Handler::refresh);
        BUTTONS.forEach((button, name) -> button.setEnabled(applies(name)));
    }

    private static boolean applies(String name) {
        return HANDLERS.containsKey(name) && HANDLERS.get(name).refresh();
    }

    private static void activate(String name, Handler handler) {
        HANDLERS.put(name, handler);
        PlatformUI.getWorkbench().getService(IHandlerService.class).activateHandler(id(name), handler);
    }

    private static String id(String name) {
        return Settings.BUNDLE + "." + name;
    }

    @NonNullByDefault({})
    private static final class Handler extends AbstractHandler {
        private final BooleanSupplier applies;
        private final Consumer<ExecutionEvent> action;

        Handler(BooleanSupplier applies, Consumer<ExecutionEvent> action) {
            this.applies = applies;
            this.action = action;
        }

        boolean refresh() {
            setBaseEnabled(Background.isWindowOpen() && applies.getAsBoolean());
            return isEnabled();
        }

        @Override
        public void setEnabled(Object context) {
            refresh();
        }

        @Override
        public Object execute(ExecutionEvent event) {
            action.accept(event);
            return null;
        }
    }
}
