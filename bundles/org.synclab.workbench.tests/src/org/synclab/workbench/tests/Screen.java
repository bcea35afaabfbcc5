package org.synclab.workbench.tests;

import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;

/** What the workbench shows. Tests run on the UI thread, so waiting for something means handling events meanwhile. */
final class Screen {
    static final String WELCOME = "org.synclab.workbench.welcome";
    static final String MANUAL = "org.synclab.workbench.manual";
    static final String LAB = "org.synclab.workbench.lab";
    static final String FILES = "org.synclab.workbench.files";
    static final String RESULT = "org.synclab.workbench.result";
    static final String STEPPER = "org.synclab.workbench.stepper";

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int GLANCE_MS = 20;

    private Screen() {}

    static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    static Shell window() {
        return page().getWorkbenchWindow().getShell();
    }

    static void await(String what, BooleanSupplier condition) {
        await(() -> what, condition);
    }

    static void await(Supplier<String> what, BooleanSupplier condition) {
        Display display = Display.getCurrent();
        Instant deadline = Instant.now().plus(PATIENCE);
        do {
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Waited in vain for " + what.get());
            }
            AtomicBoolean due = new AtomicBoolean();
            display.timerExec(GLANCE_MS, () -> due.set(true));
            while (!due.get()) {
                if (!display.readAndDispatch() && !due.get()) {
                    display.sleep();
                }
            }
        } while (!condition.getAsBoolean());
    }

    /** The view's controls, if it is in front. */
    static Optional<Control> view(String id) {
        return Optional.ofNullable(page().findViewReference(id))
                .map(reference -> reference.getView(false))
                .map((IViewPart view) ->
                        (Control) view.getSite().getService(MPart.class).getWidget())
                .filter(Control::isVisible);
    }

    /** The visible controls of a type, at any depth. */
    static <T> List<T> all(Control root, Class<T> type) {
        return below(root).filter(type::isInstance).map(type::cast).toList();
    }

    /** The first visible control of a type in a view, once there is one. */
    static <T> T in(String view, Class<T> type) {
        await(
                "a " + type.getSimpleName() + " in " + view,
                () -> find(view, type).isPresent());
        return find(view, type).orElseThrow();
    }

    /** The rich text of a view, once it has those words. */
    static String awaitText(String view, String words) {
        Supplier<String> text =
                () -> find(view, StyledText.class).map(StyledText::getText).orElse("");
        await(() -> "\"" + words + "\" in:\n" + text.get(), () -> text.get().contains(words));
        return text.get();
    }

    /** Waits until a label of a view has those words. */
    static void awaitLabel(String view, String words) {
        Supplier<String> labels = () -> view(view).map(Screen::words).orElse("");
        await(() -> "\"" + words + "\" in:\n" + labels.get(), () -> labels.get().contains(words));
    }

    /** What the labels say, a line each. */
    static String words(Control root) {
        return all(root, Label.class).stream().map(Label::getText).collect(Collectors.joining("\n"));
    }

    /** The rows of the tables, with a bar between cells. */
    static List<String> rows(Control root) {
        return all(root, Table.class).stream()
                .flatMap(table -> Stream.of(table.getItems())
                        .map(item -> IntStream.range(0, table.getColumnCount())
                                .mapToObj(item::getText)
                                .collect(Collectors.joining(" | "))))
                .toList();
    }

    /** How many pixels of a view have a vivid colour, as arrows and bars do, and text and frames do not. */
    static int vividPixels(String view) {
        return pixels(view, hsb -> hsb[1] > 0.4 && hsb[2] > 0.5);
    }

    /** How many are nearly black. */
    static int darkPixels(String view) {
        return pixels(view, hsb -> hsb[2] < 0.35);
    }

    private static int pixels(String view, Predicate<float[]> wanted) {
        Control control = view(view).orElseThrow();
        control.update();
        Image image = new Image(control.getDisplay(), control.getSize().x, control.getSize().y);
        GC gc = new GC(control);
        gc.copyArea(image, 0, 0);
        gc.dispose();
        ImageData pixels = image.getImageData();
        image.dispose();
        int count = 0;
        for (int y = 0; y < pixels.height; y++) {
            for (int x = 0; x < pixels.width; x++) {
                count +=
                        wanted.test(pixels.palette.getRGB(pixels.getPixel(x, y)).getHSB()) ? 1 : 0;
            }
        }
        return count;
    }

    private static <T> Optional<T> find(String view, Class<T> type) {
        return view(view).flatMap(root -> all(root, type).stream().findFirst());
    }

    private static Stream<Control> below(Control control) {
        if (!control.getVisible()) {
            return Stream.empty();
        }
        Stream<Control> children = control instanceof Composite parent
                ? Arrays.stream(parent.getChildren()).flatMap(Screen::below)
                : Stream.empty();
        return Stream.concat(Stream.of(control), children);
    }
}
