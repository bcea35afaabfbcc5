package org.synclab.workbench.internal.page;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.PaintObjectEvent;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;

/** Rich text that can be read, copied and clicked. Tab goes from link to link, and Enter follows one. */
public final class Page {
    private static final int RESIZE_PAUSE_MS = 80;

    private final StyledText widget;
    private final Map<ImageData, Image> images = new IdentityHashMap<>();
    private final Runnable refit = this::refit;
    private List<Block> blocks = List.of();
    private int setFor;

    public Page(Composite parent, int margin) {
        widget = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
        widget.setAlwaysShowScrollBars(false);
        widget.setCaret(null);
        widget.addListener(SWT.Resize, event -> widget.getDisplay().timerExec(RESIZE_PAUSE_MS, refit));
        widget.addListener(SWT.MouseUp, this::click);
        widget.addListener(SWT.Traverse, this::traverse);
        widget.addPaintObjectListener(this::paintPicture);
        widget.addDisposeListener(disposal -> forgetImages());
        Look.paint(widget, () -> {
            widget.setBackground(Tone.PAPER.color());
            widget.setForeground(Tone.TEXT.color());
            widget.setFont(Sizes.font(1, SWT.NORMAL));
            widget.setLineSpacing(Sizes.scaled(2));
            widget.setMargins(margin, margin * 2 / 3, margin, margin / 2);
            typeset();
        });
    }

    public StyledText control() {
        return widget;
    }

    /** Replaces the content, and scrolls to its top. */
    public void show(List<Block> content) {
        blocks = content;
        forgetImages();
        typeset();
        widget.setTopPixel(0);
    }

    /** Scrolls the first line that passes the test to the top. */
    public void scrollTo(Predicate<String> line) {
        IntStream.range(0, widget.getLineCount())
                .filter(at -> line.test(widget.getLine(at)))
                .findFirst()
                .ifPresent(widget::setTopIndex);
    }

    private void refit() {
        if (!widget.isDisposed() && setFor != room()) {
            typeset();
        }
    }

    private int room() {
        int scrollBar = widget.getVerticalBar().getSize().x;
        return Math.max(Sizes.scaled(200), widget.getSize().x - scrollBar - 2 * widget.getLeftMargin());
    }

    private void typeset() {
        int top = widget.getTopIndex();
        widget.setTopPixel(0);
        setFor = room();
        new Typesetter(widget, setFor).set(blocks);
        if (top > 0) {
            widget.setTopIndex(top);
        }
    }

    private void click(Event event) {
        int offset = widget.getOffsetAtPoint(new Point(event.x, event.y));
        if (event.button == 1 && offset >= 0 && widget.getSelectionCount() == 0) {
            links().stream()
                    .filter(link -> offset >= link.start && offset <= link.start + link.length)
                    .findFirst()
                    .ifPresent(Page::follow);
        }
    }

    private void traverse(Event event) {
        int at = widget.getSelection().x;
        boolean selected = widget.getSelectionCount() > 0;
        if (event.detail == SWT.TRAVERSE_RETURN) {
            links().stream().filter(link -> link.start == at).findFirst().ifPresent(Page::follow);
        } else if (event.detail == SWT.TRAVERSE_TAB_NEXT) {
            select(
                    event,
                    links().stream()
                            .filter(link -> link.start >= (selected ? at + 1 : at))
                            .findFirst());
        } else if (event.detail == SWT.TRAVERSE_TAB_PREVIOUS) {
            select(
                    event,
                    links().reversed().stream().filter(link -> link.start < at).findFirst());
        }
    }

    private void select(Event tab, Optional<StyleRange> link) {
        tab.doit = link.isEmpty();
        link.ifPresentOrElse(
                range -> widget.setSelection(range.start, range.start + range.length), () -> widget.setSelection(0));
    }

    private List<StyleRange> links() {
        return Arrays.stream(widget.getStyleRanges())
                .filter(style -> style.data instanceof Runnable)
                .toList();
    }

    private static void follow(StyleRange link) {
        ((Runnable) link.data).run();
    }

    private void paintPicture(PaintObjectEvent event) {
        if (event.style.data instanceof ImageData data) {
            GlyphMetrics size = event.style.metrics;
            int top = event.y + event.ascent - size.ascent;
            Image image = images.computeIfAbsent(data, unseen -> new Image(widget.getDisplay(), data));
            event.gc.setInterpolation(SWT.HIGH);
            event.gc.drawImage(image, 0, 0, data.width, data.height, event.x, top, size.width, size.ascent);
            event.gc.setForeground(Tone.RULE.color());
            event.gc.drawRectangle(event.x, top, size.width - 1, size.ascent - 1);
        }
    }

    private void forgetImages() {
        images.values().forEach(Image::dispose);
        images.clear();
    }
}
