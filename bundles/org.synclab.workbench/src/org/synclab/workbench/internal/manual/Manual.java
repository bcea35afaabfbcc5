package org.synclab.workbench.internal.manual;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.ImageData;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.synclab.lab.Catalog;
import org.synclab.ui.views.Installed;

/** The pages under docs/, which the build copies into this bundle, and those of the installed plugins. */
final class Manual {
    private static final String FOLDER = "docs/";

    /** These come first, and the rest by title. */
    private static final List<String> READING_ORDER =
            List.of("first-lab.md", "workbench.md", "language.md", "linda.md", "algorithms.md", "checker.md");

    private Manual() {}

    record Chapter(String file, String title, String text) {}

    static List<Chapter> chapters() throws IOException {
        List<Chapter> chapters = new ArrayList<>();
        Enumeration<URL> pages = bundle().findEntries(FOLDER, "*.md", false);
        if (pages == null) {
            throw new FileNotFoundException("this build has no pages");
        }
        for (URL page : Collections.list(pages)) {
            try (InputStream in = page.openStream()) {
                String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                String file = page.getPath().substring(page.getPath().lastIndexOf('/') + 1);
                chapters.add(new Chapter(file, titleOf(text, file), text));
            }
        }
        chapters.sort(Comparator.comparingInt(Manual::rank).thenComparing(Chapter::title));
        for (Catalog.Plugin plugin : Installed.lab().catalog().plugins()) {
            plugin.shipment()
                    .manual()
                    .ifPresent(text -> chapters.add(new Chapter(
                            "plugins/" + plugin.name() + ".md", "Plugin: " + titleOf(text, plugin.name()), text)));
        }
        return chapters;
    }

    static Optional<ImageData> picture(String path) {
        URL entry = bundle().getEntry(FOLDER + path);
        if (entry == null) {
            return Optional.empty();
        }
        try (InputStream in = entry.openStream()) {
            return Optional.of(new ImageData(in));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static String titleOf(String text, String otherwise) {
        return text.lines().findFirst().orElse(otherwise).replaceAll("^#+ *|`", "");
    }

    private static int rank(Chapter chapter) {
        int rank = READING_ORDER.indexOf(chapter.file());
        return rank < 0 ? READING_ORDER.size() : rank;
    }

    private static Bundle bundle() {
        return FrameworkUtil.getBundle(Manual.class);
    }
}
