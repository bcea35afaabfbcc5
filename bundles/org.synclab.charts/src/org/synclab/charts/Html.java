package org.synclab.charts;

import org.apache.commons.text.StringEscapeUtils;
import org.synclab.charts.internal.Texts;

/** The one way to put users' text into HTML and SVG. */
public final class Html {
    private static final String STYLE = """
            body { font: 15px/1.5 system-ui, sans-serif; color: #1f2933; background: #fff; max-width: 1200px;
                   margin: 2rem auto; padding: 0 1.5rem; }
            h1 { margin-bottom: .2rem; } h2 { margin-top: 2rem; font-size: 1.2rem; }
            pre { background: #f4f6f8; padding: 1rem; border-radius: 6px; overflow: auto; tab-size: 4; }
            table { border-collapse: collapse; }
            th, td { text-align: left; padding: .25rem 1.5rem .25rem 0; border-bottom: 1px solid #dcdfe1; }
            .note { color: #5f6b78; }
            .good, .bad, .open { padding: .1rem 1rem; border-left: 5px solid #008561; background: #ebf5f2; border-radius: 4px; }
            .bad { border-color: #b8270f; background: #f9eeec; }
            .open { border-color: #5f6b78; background: #f4f6f8; }
            .wide { width: fit-content; max-width: 100%; overflow-x: auto; border: 1px solid #dcdfe1; border-radius: 6px; }
            .wide svg { display: block; }
            .charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(420px, 1fr)); gap: 1rem; }
            .charts svg { width: 100%; height: auto; }
            """;

    private Html() {}

    /** The text as it must stand in an element or a quoted attribute, of HTML or SVG. */
    public static String escape(String text) {
        return StringEscapeUtils.escapeXml10(Texts.printable(text)).replace("&apos;", "&#39;");
    }

    /**
     * A self-contained page in the style of SyncLab's reports, which may load nothing and run nothing. Its classes are
     * {@code good}, {@code bad} and {@code open} for verdicts, {@code note} for asides, and {@code wide} around a
     * diagram.
     *
     * @param title plain text
     * @param body markup, in which the caller has escaped all text
     */
    public static String page(String title, CharSequence body) {
        return """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8"/>
                <meta name="viewport" content="width=device-width, initial-scale=1"/>
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"/>
                <title>%s</title>
                <style>
                %s</style>
                </head>
                <body>
                %s</body>
                </html>
                """.formatted(escape(title), STYLE, body);
    }
}
