package org.synclab.charts.internal;

/** Java cannot measure or paint text on this machine, as in a bare container. */
public final class NoFontsException extends RuntimeException {
    NoFontsException(Throwable cause) {
        super("charts and PNG files need a font; install fontconfig and one font, such as DejaVu Sans", cause);
    }
}
