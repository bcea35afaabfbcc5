package org.synclab.charts.internal;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws as a TikZ picture, in a file that LaTeX can compile by itself or take in by {@code \input}. */
public final class TikzPen implements Pen {
    private static final double POINTS_PER_PIXEL = 0.75;

    /** Neither TeX nor PDF takes much longer lengths. */
    private static final double MAX_POINTS = 14_000;

    private static final String FILE = """
            %% Compile this file, or \\input it into a document that has \\usepackage{tikz}.
            \\ifdefined\\tikzpicture\\let\\synclabend\\relax\\else
            \\documentclass{article}\\usepackage{tikz}\\usepackage[papersize={%1$spt,%2$spt},margin=2pt]{geometry}
            \\pagestyle{empty}\\def\\synclabend{\\end{document}}\\begin{document}\\noindent\\fi
            \\begin{tikzpicture}[x=1pt,y=-1pt,line join=round,
              every node/.style={inner sep=0pt,outer sep=0pt,font=\\sffamily\\fontsize{10}{12}\\selectfont}]
            %5$s\\clip (0,0) rectangle (%3$s,%4$s);
            %6$s\\end{tikzpicture}\\synclabend%%
            """;

    private final StringBuilder body = new StringBuilder();
    private final Set<String> colors = new LinkedHashSet<>();
    private final int width;
    private final int height;
    private final double scale;

    /** Begins a picture of that size. */
    public TikzPen(int width, int height) {
        this.width = width;
        this.height = height;
        scale = Math.min(POINTS_PER_PIXEL, MAX_POINTS / Math.max(width, height));
    }

    /** The whole file. */
    public String finish() {
        StringBuilder definitions = new StringBuilder();
        colors.forEach(rgb -> definitions.append("\\definecolor{c" + rgb + "}{HTML}{" + rgb + "}\n"));
        return FILE.formatted(
                number(width * scale + 5),
                number(height * scale + 5),
                length(width),
                length(height),
                definitions,
                body);
    }

    @Override
    public void fill(Shape shape, int color) {
        body.append("\\fill[" + color(color) + "]" + path(shape) + ";\n");
    }

    @Override
    public void draw(Shape shape, Ink ink) {
        float[] lengths = ink.dash().lengths();
        String dashes = IntStream.range(0, lengths.length)
                .mapToObj(
                        i -> (i == 0 ? ",dash pattern=on " : i % 2 == 0 ? " on " : " off ") + length(lengths[i]) + "pt")
                .collect(Collectors.joining());
        body.append("\\draw[" + color(ink.color()) + ",line width=" + length(ink.width()) + "pt" + dashes + "]"
                + path(shape) + ";\n");
    }

    @Override
    public void text(String text, double x, double y, Anchor anchor, Type type) {
        String side = switch (anchor) {
            case START -> "base west";
            case MIDDLE -> "base";
            case END -> "base east";
        };
        // TeX's sans serif is narrower than the face that the layout leaves room for.
        body.append("\\node[" + color(type.color()) + ",anchor=" + side + ",scale=" + length(type.size() * 0.11)
                + "] at " + point(x, y + type.size() * 0.35) + " {" + (type.bold() ? "\\bfseries " : "")
                + Tex.escape(text) + "};\n");
    }

    private String path(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int segment = segments.currentSegment(p);
            path.append(
                    switch (segment) {
                        case PathIterator.SEG_MOVETO -> " " + point(p[0], p[1]);
                        case PathIterator.SEG_LINETO -> "--" + point(p[0], p[1]);
                        case PathIterator.SEG_QUADTO ->
                            curve(
                                    (x + 2 * p[0]) / 3,
                                    (y + 2 * p[1]) / 3,
                                    (p[2] + 2 * p[0]) / 3,
                                    (p[3] + 2 * p[1]) / 3,
                                    p[2],
                                    p[3]);
                        case PathIterator.SEG_CUBICTO -> curve(p);
                        default -> "--cycle";
                    });
            if (segment != PathIterator.SEG_CLOSE) {
                x = p[2 * Math.max(1, segment) - 2];
                y = p[2 * Math.max(1, segment) - 1];
            }
        }
        return path.toString();
    }

    private String curve(double... p) {
        return "..controls" + point(p[0], p[1]) + "and" + point(p[2], p[3]) + ".." + point(p[4], p[5]);
    }

    private String color(int argb) {
        String rgb = HexFormat.of().withUpperCase().toHexDigits(argb, 6);
        colors.add(rgb);
        return "c" + rgb + (argb >>> 24 == 0xFF ? "" : ",opacity=" + number((argb >>> 24) / 255.0));
    }

    private String point(double x, double y) {
        return "(" + length(x) + "," + length(y) + ")";
    }

    private String length(double pixels) {
        return number(pixels * scale);
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
