package org.synclab.grading.internal.intake;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.synclab.files.AtomicFiles;
import org.synclab.grading.GradeStatus;
import org.synclab.grading.Submission.Finding;

/** Looks through what one student has handed in, and copies the wanted files to where the lab has them. */
public final class Search {
    private static final int MOST_FILES = 20_000;
    private static final int MOST_MB = 100;
    private static final int MOST_ZIPS_DEEP = 3;
    private static final int MOST_LISTED = 12;

    private final Wanted wanted;
    private final Path scratch;
    private final List<String> paths = new ArrayList<>();
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<String> obstacles = new ArrayList<>();
    private int entries;
    private int bytesLeft = MOST_MB << 20;
    private boolean hitLimit;

    private record Candidate(String file, String path, byte[] bytes) {
        /** Two copies are the same if only an editor's line ends tell them apart. */
        String text() {
            return new String(bytes, StandardCharsets.ISO_8859_1)
                    .replaceFirst("^\u00EF\u00BB\u00BF", "")
                    .replace("\r\n", "\n")
                    .stripTrailing();
        }
    }

    /** Searches the parts, with that folder for unpacking. */
    public Search(List<Part> parts, Wanted wanted, Path scratch) {
        this.wanted = wanted;
        this.scratch = scratch;
        parts.forEach(part -> visit(part.node().confined(), part.name(), 0));
    }

    /** Writes each file that has one clear candidate into the folder, and says how it went for all. */
    public List<Finding> copyTo(Path folder) throws IOException {
        List<Finding> findings = new ArrayList<>();
        for (String file : wanted.files()) {
            List<Candidate> found = candidates.stream()
                    .filter(candidate -> candidate.file().equals(file))
                    .sorted(Comparator.comparing(candidate -> !candidate.path().equals(file)))
                    .toList();
            if (found.isEmpty()) {
                findings.add(
                        new Finding(file, hitLimit ? GradeStatus.HIT_A_LIMIT : GradeStatus.MISSING, absence(file)));
            } else if (found.stream().map(Candidate::text).distinct().count() > 1) {
                String choices = list(found.stream().map(Candidate::path).toList());
                findings.add(new Finding(
                        file, GradeStatus.AMBIGUOUS, file + " could be any of these, which differ: " + choices));
            } else {
                Candidate taken = found.getFirst();
                Files.createDirectories(
                        Objects.requireNonNull(folder.resolve(file).getParent()));
                Files.write(folder.resolve(file), taken.bytes());
                String note = taken.path().equals(file) && obstacles.isEmpty()
                        ? ""
                        : file + " was taken from " + taken.path() + obstacles();
                findings.add(new Finding(file, GradeStatus.GRADED, note));
            }
        }
        return findings;
    }

    private void visit(Node node, String path, int zipsDeep) {
        try {
            if (++entries > MOST_FILES) {
                throw LimitException.files(MOST_FILES);
            } else if (node.isFolder()) {
                visitChildren(node, path, zipsDeep);
            } else if (node.isZip()) {
                visitZip(node, path, zipsDeep + 1);
            } else {
                Optional<String> file = wanted.match(path);
                if (file.isPresent()) {
                    candidates.add(new Candidate(file.get(), path, read(node)));
                }
                paths.add(path);
            }
        } catch (IOException e) {
            hitLimit |= e instanceof LimitException;
            obstacles.add("cannot read " + (path.isEmpty() ? "the folder" : path) + ": " + AtomicFiles.reason(e));
        }
    }

    private void visitChildren(Node folder, String path, int zipsDeep) throws IOException {
        for (Node child : folder.children()) {
            if (entries <= MOST_FILES) {
                visit(child, path.isEmpty() ? child.name() : path + "/" + child.name(), zipsDeep);
            }
        }
    }

    private void visitZip(Node zip, String path, int zipsDeep) throws IOException {
        if (zipsDeep > MOST_ZIPS_DEEP) {
            throw new LimitException(MOST_ZIPS_DEEP + " zips within each other");
        }
        Path copy = Files.write(scratch.resolve(zipsDeep + ".zip"), read(zip));
        try (Archive archive = Archive.open(copy, MOST_FILES)) {
            visitChildren(archive.root(), path, zipsDeep);
        }
    }

    /** Counts what is really read, as the sizes that a zip states may be false. */
    private byte[] read(Node file) throws IOException {
        try (InputStream content = file.open()) {
            byte[] bytes = content.readNBytes(Math.max(0, bytesLeft) + 1);
            bytesLeft -= bytes.length;
            if (bytesLeft < 0) {
                throw new LimitException(MOST_MB + " MB for one submission");
            }
            return bytes;
        }
    }

    private String absence(String file) {
        String present = paths.isEmpty()
                ? obstacles.isEmpty() ? "; there is no file at all" : ""
                : "; there is only " + list(paths);
        return file + " is missing" + present + obstacles();
    }

    private String obstacles() {
        return obstacles.isEmpty() ? "" : "; " + list(obstacles);
    }

    private static String list(List<String> items) {
        return items.stream().limit(MOST_LISTED).collect(Collectors.joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }
}
