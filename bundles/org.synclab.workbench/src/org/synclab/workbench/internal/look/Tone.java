package org.synclab.workbench.internal.look;

import org.eclipse.swt.graphics.Color;
import org.synclab.ui.views.widgets.Look;

/** The workbench's own colours, for the light and the dark theme. Good is blue-green and bad is orange-red. */
public enum Tone {
    TEXT(0x1f2328, 0xe6e8eb),
    FAINT(0x59636e, 0xa5adb7),
    LINK(0x0b62b8, 0x74b6f7),
    GOOD(0x00745a, 0x4fd1ab),
    BAD(0xb83c00, 0xff9d66),
    PAPER(0xffffff, 0x1e1f22),
    BAR(0xf8f8f8, 0x2f2f2f),
    PANEL(0xf3f5f8, 0x2b2d31),
    HIGHLIGHT(0xe3effc, 0x263a52),
    RULE(0xd5dae1, 0x45494f);

    private final int light;
    private final int dark;

    Tone(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    /** The colour in the current theme. */
    public Color color() {
        return Look.color(Look.isDark() ? dark : light);
    }
}
