package org.synclab.workbench.internal.look;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.StringConverter;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.FontData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.PlatformUI;
import org.synclab.ui.views.WindowState;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.shell.Settings;

/** The size of everything, usual or for a lecture hall. */
public final class Sizes {
    private static final String EDITOR_FONT = "font";
    private static final double LECTURE_HALL = 1.5;

    private static final List<String> SHARED_FONTS = List.of(
            JFaceResources.TEXT_FONT,
            JFaceResources.DIALOG_FONT,
            JFaceResources.BANNER_FONT,
            JFaceResources.HEADER_FONT,
            "org.eclipse.ui.workbench.TAB_TEXT_FONT",
            "org.eclipse.ui.workbench.TREE_TABLE_FONT");

    private static final Map<String, FontData[]> USUAL_FONTS = new HashMap<>();

    private Sizes() {}

    /** Makes controls that appear later take the current size too. */
    public static void install(Display display) {
        Listener enlarge = event -> {
            if (isEnlarged() && event.widget instanceof Control control) {
                resize(control, 1);
            }
        };
        display.addListener(SWT.Skin, enlarge);
        // The style sheet gives tabs and tables their usual font back whenever another view becomes active.
        display.addFilter(SWT.Paint, enlarge);
    }

    /** The editors' font, at the usual size. */
    public static FontData[] editorFont() {
        return USUAL_FONTS.computeIfAbsent(JFaceResources.TEXT_FONT, JFaceResources.getFontRegistry()::getFontData);
    }

    /** Changes it, for later starts too. */
    public static void setEditorFont(FontData[] font) {
        Settings.setText(EDITOR_FONT, StringConverter.asString(font));
        restore();
    }

    /** Takes the font that the user chose, if any. */
    public static void restore() {
        FontData[] chosen = StringConverter.asFontDataArray(Settings.text(EDITOR_FONT, ""));
        if (chosen.length > 0) {
            USUAL_FONTS.put(JFaceResources.TEXT_FONT, chosen);
            refresh();
        }
    }

    public static boolean isEnlarged() {
        return Look.scale() != 1;
    }

    public static void toggleLectureHall() {
        rescale(Look.scale() == 1 ? LECTURE_HALL : 1);
    }

    /** A length, at the current size. */
    public static int scaled(int pixels) {
        return (int) Math.round(pixels * Look.scale());
    }

    /** The system's font at the current size, times a factor. */
    public static Font font(double factor, int style) {
        return shared(times(Display.getCurrent().getSystemFont().getFontData(), factor * Look.scale()), style);
    }

    /** The editor's font at the size of the text around it. */
    public static Font codeFont(double factor) {
        FontData[] code = JFaceResources.getTextFont().getFontData();
        return shared(times(code, (double) height(font(factor, SWT.NORMAL)) / code[0].getHeight()), SWT.NORMAL);
    }

    /** Paints everything again, after a change of theme. */
    static void refresh() {
        rescale(Look.scale());
    }

    private static void rescale(double next) {
        double previous = Look.scale();
        WindowState.SCALE.set(next);
        for (String name : SHARED_FONTS) {
            FontData[] usual = USUAL_FONTS.computeIfAbsent(name, JFaceResources.getFontRegistry()::getFontData);
            PlatformUI.getWorkbench()
                    .getThemeManager()
                    .getCurrentTheme()
                    .getFontRegistry()
                    .put(name, times(usual, next));
            JFaceResources.getFontRegistry().put(name, times(usual, next));
        }
        Shell[] shells = Display.getCurrent().getShells();
        Arrays.stream(shells).forEach(shell -> resizeAll(shell, previous));
        for (Shell shell : shells) {
            Look.announce(shell);
            shell.layout(true, true);
            shell.redraw(0, 0, shell.getSize().x, shell.getSize().y, true);
        }
    }

    private static void resizeAll(Control control, double previous) {
        resize(control, previous);
        if (control instanceof Composite parent) {
            Arrays.stream(parent.getChildren()).forEach(child -> resizeAll(child, previous));
        }
    }

    /** Controls with a font of their own choice look after themselves. */
    private static void resize(Control control, double previous) {
        FontData[] system = control.getDisplay().getSystemFont().getFontData();
        FontData own = control.getFont().getFontData()[0];
        boolean plainSize =
                own.getHeight() == system[0].getHeight() || own.getHeight() == times(system, previous)[0].getHeight();
        if (plainSize && own.getName().equals(system[0].getName()) && !Look.paintsItself(control)) {
            control.setFont(font(1, own.getStyle()));
            control.requestLayout();
        }
        if (control instanceof CTabFolder tabs) {
            Arrays.stream(tabs.getItems())
                    .filter(tab -> !tab.getFont().equals(tabs.getFont()))
                    .forEach(tab -> tab.setFont(null));
        }
    }

    private static FontData[] times(FontData[] font, double factor) {
        return FontDescriptor.createFrom(font)
                .setHeight((int) Math.round(font[0].getHeight() * factor))
                .getFontData();
    }

    private static int height(Font font) {
        return font.getFontData()[0].getHeight();
    }

    private static Font shared(FontData[] font, int style) {
        String key = "synclab " + font[0].getName() + " " + font[0].getHeight() + " " + style;
        if (!JFaceResources.getFontRegistry().hasValueFor(key)) {
            JFaceResources.getFontRegistry()
                    .put(key, FontDescriptor.createFrom(font).setStyle(style).getFontData());
        }
        return JFaceResources.getFont(key);
    }
}
