package org.synclab.grading;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.synclab.files.AtomicFiles;
import org.synclab.grading.internal.Zips;

/** Where the students' pages go: into a folder, or into a zip that Moodle takes back. */
public final class Feedback implements Closeable {
    private final Path target;
    private final Path folder;
    private final Map<String, Path> pages = new HashMap<>();

    /** Makes the folder, unless the name ends in {@code .zip}. */
    public Feedback(Path target) throws IOException {
        this.target = target;
        folder = isZip(target) ? Files.createTempDirectory("synclab-feedback") : Files.createDirectories(target);
    }

    /** Whether pages for that place are zipped. */
    public static boolean isZip(Path target) {
        return target.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(target);
    }

    /** Writes one student's page. */
    public void add(Grade grade) throws IOException {
        Student student = grade.student();
        String key = student.key().replaceAll(File.separatorChar == '/' ? "\\p{Cc}" : "[\\p{Cc}<>:\"|?*]", "_");
        // Every version of Moodle reads this flat form, and shows the student what follows the ending.
        String name =
                isZip(target) && student.isFromMoodle() ? key.replaceFirst("_$", "") + "_feedback.html" : key + ".html";
        Path page = folder.resolve(isZip(target) ? pages.size() + ".html" : name);
        AtomicFiles.write(page, FeedbackPage.html(grade));
        pages.put(name, page);
    }

    /** Writes the zip, if there is to be one and it has a page. */
    @Override
    public void close() throws IOException {
        if (!folder.equals(target)) {
            try {
                if (!pages.isEmpty()) {
                    Zips.write(target, pages);
                }
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        }
    }
}
