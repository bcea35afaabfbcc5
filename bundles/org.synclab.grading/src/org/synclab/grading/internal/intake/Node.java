package org.synclab.grading.internal.intake;

import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** A file or a folder, on disk or in a zip. */
public interface Node {
    /** Its own name, without any folder's. */
    String name();

    /** Whether it has children rather than content. */
    boolean isFolder();

    /** What a folder holds, in any order. */
    List<Node> all() throws IOException;

    /** A file's content. */
    InputStream open() throws IOException;

    /** The same, as the root of one submission, out of which no link may lead. */
    default Node confined() {
        return this;
    }

    /** What people have put into a folder: files before folders, each by name. */
    default List<Node> children() throws IOException {
        return all().stream()
                .filter(child -> !isLitter(child.name()))
                .sorted(Comparator.comparing(Node::isFolder).thenComparing(Node::name))
                .toList();
    }

    /** Whether it is a file that is named as a zip. */
    default boolean isZip() {
        return !isFolder() && name().toLowerCase(Locale.ROOT).endsWith(".zip");
    }

    /** Whether a tool made this file or folder, such as git or the Finder. */
    static boolean isLitter(String name) {
        return name.startsWith(".") || name.equals("__MACOSX");
    }

    /** The name with each accented letter as one character, which macOS splits in two. */
    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }
}
