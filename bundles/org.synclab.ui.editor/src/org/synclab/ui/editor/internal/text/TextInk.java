package org.synclab.ui.editor.internal.text;

import org.eclipse.jface.text.TextAttribute;
import org.eclipse.swt.SWT;
import org.synclab.ui.views.widgets.Look;

/** The colours of text, for a light and a dark background. Keywords and comments also differ in weight and slant. */
public enum TextInk {
    PLAIN(0x1F2328, 0xE6E9ED, SWT.NORMAL),
    KEYWORD(0x0B4F9E, 0x79B8FF, SWT.BOLD),
    OPERATION(0x8E2F86, 0xE6A3DC, SWT.BOLD),
    STRING(0x00694B, 0x6FD6AE, SWT.NORMAL),
    NUMBER(0xA34700, 0xF2B56B, SWT.NORMAL),
    COMMENT(0x626B75, 0x9AA4AF, SWT.ITALIC);

    private final int onLight;
    private final int onDark;
    private final int style;

    TextInk(int onLight, int onDark, int style) {
        this.onLight = onLight;
        this.onDark = onDark;
        this.style = style;
    }

    TextAttribute on(boolean dark) {
        return new TextAttribute(Look.color(dark ? onDark : onLight), null, style);
    }
}
