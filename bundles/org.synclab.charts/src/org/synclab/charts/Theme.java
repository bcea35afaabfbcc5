package org.synclab.charts;

/** The colours of pictures, as ARGB. Colour-blind readers can tell the series apart; the first three are after Okabe and Ito. */
public enum Theme {
    /** For white paper and screens. */
    LIGHT(0xFFFFFF, 0x1F2933, 0x5F6B78, 0xB8270F, 0x0072B2, 0xC85200, 0x008561, 0x995588, 0x664400, 0x4422AA, 0x333333),
    /** For dark screens. */
    DARK(0x1E2126, 0xE8EBEF, 0xA3ADB8, 0xFF8A70, 0x56B4E9, 0xF08A3C, 0x2FC79B, 0xFFBBDD, 0xF0E442, 0x7788EE, 0xDDEECC);

    private static final int OPAQUE = 0xFF000000;

    private final int background;
    private final int text;
    private final int muted;
    private final int danger;
    private final int[] series;

    Theme(int background, int text, int muted, int danger, int... series) {
        this.background = OPAQUE | background;
        this.text = OPAQUE | text;
        this.muted = OPAQUE | muted;
        this.danger = OPAQUE | danger;
        this.series = series;
    }

    /** The paper. */
    public int background() {
        return background;
    }

    /** Text and strong lines. */
    public int text() {
        return text;
    }

    /** Secondary text and lines. */
    public int muted() {
        return muted;
    }

    /** Grid lines and borders. */
    public int grid() {
        return tint(muted, 0.22);
    }

    /** What went wrong. */
    public int danger() {
        return danger;
    }

    /** The selection, and what can be clicked. */
    public int accent() {
        return series(0);
    }

    /** Someone who waits. */
    public int waiting() {
        return OPAQUE | 0xE69F00;
    }

    /** Someone inside a section, and a good end. */
    public int inside() {
        return series(2);
    }

    /** The colour of a series or message type, by its number from 0. */
    public int series(int index) {
        return OPAQUE | series[index % series.length];
    }

    /** An opaque mix of the paper with that share, from 0 to 1, of the colour. */
    public int tint(int color, double share) {
        int mixed = OPAQUE;
        for (int shift = 0; shift < 24; shift += 8) {
            double channel = (color >> shift & 0xFF) * share + (background >> shift & 0xFF) * (1 - share);
            mixed |= (int) Math.round(channel) << shift;
        }
        return mixed;
    }
}
