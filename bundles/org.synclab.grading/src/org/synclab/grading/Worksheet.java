package org.synclab.grading;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.synclab.files.AtomicFiles;
import org.synclab.grading.internal.intake.Node;

/** Moodle's grading worksheet. Its headers are in the teacher's language, so columns are known by their content. */
public final class Worksheet {
    private static final Pattern PARTICIPANT = Pattern.compile("\\D+(\\d+)\\s*");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,9}([.,]\\d{1,9})?");
    private static final int LEAST_DECIMALS = 2;

    private final List<List<String>> rows;
    private final List<List<String>> participants;
    private final int gradeColumn;

    private Worksheet(List<List<String>> rows, List<List<String>> participants, int gradeColumn) {
        this.rows = rows;
        this.participants = participants;
        this.gradeColumn = gradeColumn;
    }

    /** Reads it as downloaded, or as a spreadsheet saves it again. */
    public static Worksheet read(Path file) throws IOException {
        String text = Files.readString(file).replaceFirst("^\uFEFF", "");
        for (char separator : new char[] {',', ';', '\t'}) {
            List<List<String>> rows = parse(text, separator);
            List<List<String>> participants = rows.stream()
                    .skip(1)
                    .filter(row -> row.size() > 1
                            && PARTICIPANT.matcher(row.getFirst()).matches())
                    .toList();
            int width = participants.stream().mapToInt(List::size).min().orElse(0);
            // From the right, as a column of students' numbers may look the same in a class of one.
            for (int column = width - 2; column > 0; column--) {
                if (isGradeBeforeMaximum(participants, column)) {
                    return new Worksheet(rows, participants, column);
                }
            }
        }
        throw new IOException("it is no grading worksheet of Moodle's for a grade in points, which has a row for each"
                + " participant, with the identifier first and the grade before the maximum grade");
    }

    /** No rows, if the text does not split there. */
    private static List<List<String>> parse(String text, char separator) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(separator).get();
        try (CSVParser records = CSVParser.parse(text, format)) {
            return records.stream()
                    .map(CSVRecord::toList)
                    .filter(row -> !String.join("", row).isBlank())
                    .<List<String>>map(ArrayList::new)
                    .toList();
        } catch (UncheckedIOException e) {
            return List.of();
        }
    }

    private static boolean isGradeBeforeMaximum(List<List<String>> participants, int column) {
        String maximum = participants.getFirst().get(column + 1).strip();
        return NUMBER.matcher(maximum).matches()
                && participants.stream()
                        .allMatch(row -> row.get(column + 1).strip().equals(maximum)
                                && (row.get(column).isBlank()
                                        || NUMBER.matcher(row.get(column).strip())
                                                .matches()));
    }

    /**
     * Enters the grade of everybody whose status is {@link GradeStatus#GRADED}, and changes nothing else.
     *
     * @return what the teacher should know before uploading it
     */
    public List<String> fill(List<Grade> grades) {
        List<String> warnings = new ArrayList<>();
        for (Grade grade : grades) {
            String who = grade.student().label();
            List<List<String>> own = rowsOf(grade.student());
            if (own.isEmpty()) {
                warnings.add("there is no row for " + who);
            } else if (grade.status() != GradeStatus.GRADED) {
                warnings.add(
                        "no grade is entered for " + who + ": " + grade.status().words());
            } else {
                for (List<String> row : own) {
                    String entered = scaled(grade, row.get(gradeColumn + 1).strip());
                    String before = row.set(gradeColumn, entered).strip();
                    if (!before.isEmpty() && number(before).compareTo(number(entered)) != 0) {
                        warnings.add("the grade of " + who + " changes from " + before + " to " + entered);
                    }
                }
            }
        }
        return warnings;
    }

    /** Writes it with commas, as Moodle takes it back. */
    public void write(Path file) throws IOException {
        AtomicFiles.write(file, out -> {
            out.write('\uFEFF');
            for (List<String> row : rows) {
                CSVFormat.RFC4180.printRecord(out, row.toArray());
            }
        });
    }

    /** A team's folder has the team's number, which may be some participant's too. So the name must agree as well. */
    private List<List<String>> rowsOf(Student student) {
        if (!student.isFromMoodle()) {
            return List.of();
        }
        List<List<String>> own = participants.stream()
                .filter(row ->
                        PARTICIPANT.matcher(row.getFirst()).replaceFirst("$1").equals(student.id()))
                .filter(row -> !Collections.disjoint(words(student.name()), words(row.get(0) + " " + row.get(1))))
                .toList();
        List<List<String>> team = participants.stream()
                .filter(row -> row.subList(Math.min(2, gradeColumn), gradeColumn).stream()
                        .anyMatch(cell -> bare(cell).equals(bare(student.name()))
                                && !bare(cell).isEmpty()))
                .toList();
        return team.isEmpty() ? own : team;
    }

    private static List<String> words(String name) {
        return Stream.of(Node.composed(name).split("\\P{L}+"))
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** Moodle drops some punctuation from the names of files. */
    private static String bare(String name) {
        return Node.composed(name)
                .replaceAll("[&<>\"`|':\\\\/]", "")
                .replace('_', ' ')
                .strip();
    }

    private static String scaled(Grade grade, String maximum) {
        BigDecimal most = number(maximum);
        String scaled = most.multiply(BigDecimal.valueOf(grade.points()))
                .divide(
                        BigDecimal.valueOf(Math.max(1, grade.of())),
                        Math.max(LEAST_DECIMALS, most.scale()),
                        RoundingMode.HALF_UP)
                .toPlainString();
        return maximum.contains(",") ? scaled.replace('.', ',') : scaled;
    }

    private static BigDecimal number(String cell) {
        return new BigDecimal(cell.replace(',', '.'));
    }
}
