package org.synclab.ui.views.internal.diagram;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.graphics.TextStyle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.synclab.charts.Theme;
import org.synclab.charts.Verdict;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;
import org.synclab.ui.views.HistoryEntry.Role;
import org.synclab.ui.views.widgets.Look;

/** Says above the diagram how the run ended, and what that means. Its data is its text. */
final class Banner extends Canvas {
    private static final int PAD = 5;
    private static final int INDENT = 12;

    private Verdict verdict = new Verdict("", "", List.of(), false);
    private boolean isOver;
    private String warning = "";

    Banner(Composite parent) {
        super(parent, SWT.NO_FOCUS);
        addPaintListener(event -> paint(event.gc));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = text()));
    }

    void show(Trace trace, boolean hasMoves, Role role) {
        Verdict next = Verdict.of(trace);
        if (hasMoves && !next.isFailure()) {
            next = new Verdict("Your turn", "Click a step at the end of a lifeline to take it.", List.of(), false);
        } else if (role == Role.REFUTATION && !next.isFailure()) {
            next = new Verdict(
                    "Test failed",
                    "An expectation does not hold in this run. The Result view says which.",
                    List.of(),
                    true);
        } else if (role == Role.SAMPLE && !next.isFailure()) {
            next = new Verdict(
                    "One run of many",
                    "It is only an illustration. The verdict is in the Result view.",
                    List.of(),
                    false);
        }
        if (!next.equals(verdict)) {
            verdict = next;
            setData(text());
            isOver = role == Role.PLAIN && trace.ending().outcome() == Outcome.FINISHED;
            setToolTipText(Look.plain(verdict.details().stream().limit(20).collect(Collectors.joining("\n"))));
            requestLayout();
            redraw();
        }
    }

    /** Puts a warning, unless it is empty, in front of the verdict, which loses its colour. */
    void warn(String next) {
        if (!next.equals(warning)) {
            warning = next;
            setData(text());
            requestLayout();
            redraw();
        }
    }

    private String headline() {
        return warning.isEmpty() ? verdict.headline() : warning;
    }

    private String text() {
        return headline() + "   "
                + (warning.isEmpty()
                        ? StringUtils.abbreviate(verdict.meaning(), "…", 300)
                        : "Then: " + verdict.headline());
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        Point size = new Point(Math.max(widthHint, 100), 0);
        withLayout(
                widthHint == SWT.DEFAULT ? SWT.DEFAULT : size.x - 2 * INDENT,
                layout -> size.y = layout.getBounds().height + 2 * PAD);
        return size;
    }

    private void paint(GC gc) {
        Theme theme = Look.theme();
        gc.setBackground(Look.color(theme.tint(color(), 0.12)));
        gc.fillRectangle(getClientArea());
        gc.setBackground(Look.color(color()));
        gc.fillRectangle(0, 0, 4, getSize().y);
        gc.setForeground(Look.color(theme.text()));
        withLayout(Math.max(40, getSize().x - 2 * INDENT), layout -> layout.draw(gc, INDENT, PAD));
    }

    private int color() {
        Theme theme = Look.theme();
        if (!warning.isEmpty()) {
            return theme.text();
        }
        return verdict.isFailure() ? theme.danger() : isOver ? theme.inside() : theme.accent();
    }

    private void withLayout(int width, Consumer<TextLayout> use) {
        TextLayout layout = new TextLayout(getDisplay());
        Font bold = FontDescriptor.createFrom(getFont()).setStyle(SWT.BOLD).createFont(getDisplay());
        try {
            layout.setFont(getFont());
            layout.setWidth(width);
            layout.setText(text());
            layout.setStyle(
                    new TextStyle(bold, Look.color(color()), null),
                    0,
                    headline().length());
            use.accept(layout);
        } finally {
            layout.dispose();
            bold.dispose();
        }
    }
}
