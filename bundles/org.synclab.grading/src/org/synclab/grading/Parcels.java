package org.synclab.grading;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.synclab.grading.internal.Sheet;
import org.synclab.grading.internal.Zips;
import org.synclab.grading.internal.intake.OnDisk;
import org.synclab.grading.internal.intake.Part;
import org.synclab.grading.internal.intake.Wanted;
import org.synclab.lab.Lab;

/** The two zips of a lab: the one that students get, and the one that they hand in. */
public final class Parcels {
    private static final Pattern HANDED_OUT = Pattern.compile("(?i).*\\.(scenario|md|txt|pdf|png|jpe?g|svg)");

    private Parcels() {}

    /**
     * What went into a zip.
     *
     * @param packed paths within the lab
     * @param leftOut the same, of files that were not packed
     */
    public record Contents(List<String> packed, List<String> leftOut) {}

    /**
     * Packs the lab for students, in a folder of its name: scenarios, starter files and documents, but nothing hidden.
     *
     * @throws IOException also if that would give away a solution
     */
    public static Contents handOut(Lab lab, Path folder, Path zip) throws IOException {
        Assignment assignment = Assignment.read(folder).visiblePart();
        Set<String> starters = assignment.studentFiles();
        Wanted wanted = assignment.wanted();
        Contents contents = new Contents(new ArrayList<>(), new ArrayList<>());
        for (Path file : Assignment.filesIn(folder)) {
            String path = Sheet.slashed(file);
            boolean hidden = Assignment.isHidden(path);
            if (!hidden && !starters.contains(path) && isCopy(file, wanted)) {
                throw refusal(
                        folder.resolve(file),
                        "this looks like a solution or a submission; move it into " + Assignment.HIDDEN
                                + "/, or out of the lab");
            }
            boolean packed = !hidden
                    && (starters.contains(path) || HANDED_OUT.matcher(path).matches());
            (packed ? contents.packed() : contents.leftOut()).add(path);
        }
        Grade grade = new Examiner(lab, assignment, false).examine(folder);
        if (grade.marks().stream().allMatch(mark -> mark.result() == Mark.Result.PASSED)) {
            throw refusal(
                    folder,
                    "it earns full marks as it is; put back the starter version of " + String.join(", ", starters));
        }
        write(zip, folder, folder.toRealPath().getFileName() + "/", contents.packed());
        return contents;
    }

    /** Packs the files that the lab asks a student for, as they are on disk. */
    public static Contents handIn(Path folder, Path zip) throws IOException {
        List<String> files = List.copyOf(Assignment.read(folder).visiblePart().studentFiles());
        for (String file : files) {
            if (!Files.isRegularFile(folder.resolve(file))) {
                throw refusal(folder.resolve(file), "the lab asks for this file, and it is missing");
            }
        }
        write(zip, folder, "", files);
        return new Contents(files, List.of());
    }

    /** Also under the longer name that a learning platform gives it. */
    private static boolean isCopy(Path file, Wanted wanted) {
        String own = Part.fromPlatform(new OnDisk(file)).map(Part::name).orElse(Sheet.slashed(file));
        return wanted.match(own).isPresent();
    }

    private static void write(Path zip, Path folder, String prefix, List<String> files) throws IOException {
        if (!Feedback.isZip(zip)) {
            throw refusal(zip, "the file to write must end in .zip");
        }
        Zips.write(zip, files.stream().collect(Collectors.toMap(file -> prefix + file, folder::resolve)));
    }

    private static IOException refusal(Path place, String reason) {
        return new FileSystemException(place.toString(), null, reason);
    }
}
