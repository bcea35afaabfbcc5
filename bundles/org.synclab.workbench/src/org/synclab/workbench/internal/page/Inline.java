package org.synclab.workbench.internal.page;

import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.synclab.workbench.internal.look.Tone;

/**
 * A run of text in one style.
 *
 * @param style SWT's bold and italic bits
 * @param action what a click does, if it is a link
 */
public record Inline(
        String text,
        int style,
        boolean isCode,
        Tone tone,
        @Nullable Runnable action) {
    public static Inline of(String text) {
        return new Inline(text, SWT.NORMAL, false, Tone.TEXT, null);
    }

    public static Inline link(String text, Runnable action) {
        return of(text).leadingTo(action);
    }

    public Inline saying(String other) {
        return new Inline(other, style, isCode, tone, action);
    }

    public Inline bold() {
        return new Inline(text, style | SWT.BOLD, isCode, tone, action);
    }

    public Inline italic() {
        return new Inline(text, style | SWT.ITALIC, isCode, tone, action);
    }

    public Inline code() {
        return new Inline(text, style, true, tone, action);
    }

    public Inline in(Tone other) {
        return new Inline(text, style, isCode, other, action);
    }

    public Inline leadingTo(Runnable target) {
        return new Inline(text, style, isCode, Tone.LINK, target);
    }
}
