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
public record Span(
        String text,
        int style,
        boolean isCode,
        Tone tone,
        @Nullable Runnable action) {
    public static Span of(String text) {
        return new Span(text, SWT.NORMAL, false, Tone.TEXT, null);
    }

    public static Span link(String text, Runnable action) {
        return of(text).leadingTo(action);
    }

    public Span saying(String other) {
        return new Span(other, style, isCode, tone, action);
    }

    public Span bold() {
        return new Span(text, style | SWT.BOLD, isCode, tone, action);
    }

    public Span italic() {
        return new Span(text, style | SWT.ITALIC, isCode, tone, action);
    }

    public Span code() {
        return new Span(text, style, true, tone, action);
    }

    public Span in(Tone other) {
        return new Span(text, style, isCode, other, action);
    }

    public Span leadingTo(Runnable target) {
        return new Span(text, style, isCode, Tone.LINK, target);
    }
}
