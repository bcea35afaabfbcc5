package org.synclab.workbench.internal.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.GlyphMetrics;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.TextLayout;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;

/** Sets blocks as the styled text of one widget, for one width. A style's data is its link's action or its picture. */
final class Typesetter {
    private static final double[] HEADING_SIZES = {1.6, 1.25, 1.05};
    private static final double CODE_SIZE = 0.95;

    private final StyledText widget;
    private final int width;
    private final int gap = Sizes.scaled(7);
    private final StringBuilder text = new StringBuilder();
    private final List<StyleRange> styles = new ArrayList<>();
    private final List<Consumer<Integer>> lineFormats = new ArrayList<>();

    Typesetter(StyledText widget, int width) {
        this.widget = widget;
        this.width = width;
    }

    void set(List<Block> blocks) {
        blocks.forEach(this::add);
        widget.setText(text.toString());
        widget.setStyleRanges(styles.toArray(StyleRange[]::new));
        for (int line = 0; line < lineFormats.size(); line++) {
            lineFormats.get(line).accept(line);
        }
    }

    private void add(Block block) {
        switch (block) {
            case Block.Heading heading -> {
                int above = lineFormats.isEmpty() ? 0 : 2 * gap;
                double size = HEADING_SIZES[Math.min(heading.level(), HEADING_SIZES.length) - 1];
                line(heading.spans().stream().map(Inline::bold).toList(), size, at -> space(at, above));
            }
            case Block.Paragraph paragraph -> paragraph(paragraph);
            case Block.Code code -> {
                blank();
                code.text()
                        .lines()
                        .forEach(row -> line(List.of(Inline.of(" " + row).code()), 1, this::shade));
            }
            case Block.Table table -> table(table.rows());
            case Block.Picture picture -> picture(picture.image());
        }
    }

    private void paragraph(Block.Paragraph paragraph) {
        List<Inline> spans = new ArrayList<>(paragraph.spans());
        String marker = paragraph.marker().isEmpty() ? "" : paragraph.marker() + " ";
        spans.addFirst(Inline.of(marker).in(Tone.FAINT));
        int indent = paragraph.depth() * gap * 2 - (paragraph.depth() > 0 ? gap : 0);
        int hanging = naturalWidth(List.of(Inline.of(marker)));
        int above = lineFormats.isEmpty() ? 0 : paragraph.depth() > 0 ? gap / 2 : gap;
        line(spans, 1, at -> {
            space(at, above);
            widget.setLineIndent(at, 1, indent);
            widget.setLineWrapIndent(at, 1, indent + hanging);
        });
    }

    private void picture(ImageData image) {
        int shown = Math.min(Sizes.scaled(image.width), width - gap);
        StyleRange style = new StyleRange(text.length() + (lineFormats.isEmpty() ? 0 : 1), 1, null, null);
        style.metrics = new GlyphMetrics(image.height * shown / image.width, 0, shown);
        style.data = image;
        line(List.of(), 1, at -> space(at, gap));
        text.append('\ufffc');
        styles.add(style);
    }

    /** The widget wraps only whole lines, so each cell is broken here, and tabs put its pieces in their column. */
    private void table(List<List<List<Inline>>> rows) {
        int[] widths = columnWidths(rows);
        int[] stops = new int[widths.length];
        for (int column = 0; column < widths.length; column++) {
            stops[column] = column == 0 ? gap : stops[column - 1] + widths[column - 1] + 2 * gap;
        }
        blank();
        for (int row = 0; row < rows.size(); row++) {
            List<List<List<Inline>>> cells = new ArrayList<>();
            for (int column = 0; column < widths.length; column++) {
                cells.add(wrap(cell(rows, row, column), widths[column]));
            }
            boolean shaded = row % 2 == 0;
            int height = cells.stream().mapToInt(List::size).max().orElse(0);
            for (int piece = 0; piece < height; piece++) {
                List<Inline> spans = new ArrayList<>();
                for (List<List<Inline>> cell : cells) {
                    spans.add(Inline.of("\t"));
                    spans.addAll(piece < cell.size() ? cell.get(piece) : List.of());
                }
                line(spans, 1, at -> {
                    widget.setLineTabStops(at, 1, stops);
                    if (shaded) {
                        shade(at);
                    }
                });
            }
        }
    }

    private static List<Inline> cell(List<List<List<Inline>>> rows, int row, int column) {
        List<Inline> cell = column < rows.get(row).size() ? rows.get(row).get(column) : List.of();
        return row == 0 ? cell.stream().map(Inline::bold).toList() : cell;
    }

    /** Narrow columns get what they need, and the others share the rest. */
    private int[] columnWidths(List<List<List<Inline>>> rows) {
        int[] widths = new int[rows.getFirst().size()];
        Arrays.setAll(
                widths,
                column -> IntStream.range(0, rows.size())
                        .map(row -> naturalWidth(cell(rows, row, column)) + 1)
                        .max()
                        .orElse(1));
        int room = width - 2 * gap * (widths.length + 1);
        int[] ascending = Arrays.stream(widths).sorted().toArray();
        for (int narrow = 0; narrow < ascending.length; narrow++) {
            int share = Math.max(4 * gap, room / (ascending.length - narrow));
            if (ascending[narrow] > share) {
                return Arrays.stream(widths)
                        .map(wanted -> Math.min(wanted, share))
                        .toArray();
            }
            room -= ascending[narrow];
        }
        return widths;
    }

    private int naturalWidth(List<Inline> spans) {
        TextLayout layout = measure(spans);
        try {
            return layout.getBounds().width;
        } finally {
            layout.dispose();
        }
    }

    private List<List<Inline>> wrap(List<Inline> spans, int room) {
        TextLayout layout = measure(spans);
        try {
            layout.setWidth(room);
            int[] starts = layout.getLineOffsets();
            return IntStream.range(1, starts.length)
                    .mapToObj(end -> slice(spans, starts[end - 1], starts[end]))
                    .toList();
        } finally {
            layout.dispose();
        }
    }

    private static List<Inline> slice(List<Inline> spans, int from, int to) {
        List<Inline> pieces = new ArrayList<>();
        int start = 0;
        for (Inline span : spans) {
            int length = span.text().length();
            pieces.add(span.saying(
                    span.text().substring(Math.clamp(from - start, 0, length), Math.clamp(to - start, 0, length))));
            start += length;
        }
        return pieces;
    }

    private TextLayout measure(List<Inline> spans) {
        TextLayout layout = new TextLayout(widget.getDisplay());
        layout.setFont(widget.getFont());
        layout.setText(String.join("", spans.stream().map(Inline::text).toList()));
        int start = 0;
        for (Inline span : spans) {
            layout.setStyle(style(span, start, 1), start, start + span.text().length() - 1);
            start += span.text().length();
        }
        return layout;
    }

    private void blank() {
        line(List.of(Inline.of(" ")), 0.3, at -> {});
    }

    private void line(List<Inline> spans, double size, Consumer<Integer> format) {
        if (!lineFormats.isEmpty()) {
            text.append('\n');
        }
        lineFormats.add(format);
        for (Inline span : spans) {
            if (!span.text().isEmpty()) {
                styles.add(style(span, text.length(), size));
                text.append(span.text().replace('\n', ' ').replace('\r', ' '));
            }
        }
    }

    private void space(int line, int above) {
        widget.setLineVerticalIndent(line, above);
    }

    private void shade(int line) {
        widget.setLineBackground(line, 1, Tone.PANEL.color());
    }

    private static StyleRange style(Inline span, int start, double size) {
        StyleRange style =
                new StyleRange(start, span.text().length(), span.tone().color(), null);
        style.font = span.isCode() ? Sizes.codeFont(size * CODE_SIZE) : Sizes.font(size, span.style());
        style.data = span.action();
        style.underline = span.action() != null;
        style.underlineStyle = SWT.UNDERLINE_LINK;
        return style;
    }
}
