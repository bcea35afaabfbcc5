package org.synclab.charts.internal;

/** How text looks. Widths are estimated, so that a layout needs no fonts and is the same on every machine. */
public record Type(double size, boolean bold, int color) {
    /** The estimated width, which is that of a wide face such as DejaVu Sans or Verdana. */
    public double width(String text) {
        double ems = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            ems += switch (c) {
                case 'i', 'j', 'l', 'I', 'J', '\'', ' ', '.', ',', ':', ';', '|' -> 0.31;
                case 'f', 't', 'r', '(', ')', '[', ']', '-', '!', '/' -> 0.39;
                case '"', 's', 'c', 'z', '_' -> 0.51;
                case 'm', 'M', 'W', '%', '@', '…' -> 0.98;
                case 'w', '=', '+', '<', '>', '#', '&', '×' -> 0.83;
                default -> c >= 0x2000 ? 1 : Character.isUpperCase(c) ? 0.72 : 0.63;
            };
        }
        return ems * size * (bold ? 1.13 : 1);
    }

    /** The text, cut with an ellipsis if it is wider. */
    public String fit(String text, double width) {
        String fitting = Texts.shorten(text, (int) Math.max(1, width / size * 4));
        while (fitting.length() > 1 && width(fitting) > width) {
            fitting = Texts.shorten(fitting, fitting.codePointCount(0, fitting.length()) - 1);
        }
        return fitting;
    }

    /** The same in another colour. */
    public Type in(int otherColor) {
        return new Type(size, bold, otherColor);
    }
}
