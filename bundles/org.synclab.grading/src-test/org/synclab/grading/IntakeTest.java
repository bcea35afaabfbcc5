package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.grading.internal.intake.Wanted;

class IntakeTest {
    private static final byte[] RIGHT = bytes("proc put(n) {\n out(\"x\", n)\n}\n");
    private static final byte[] HALF = bytes("proc put(n) { out(\"x\", 1) }");

    @TempDir
    Path folder;

    /** The ways in which students pack a file. */
    private static List<Map<String, byte[]>> forms(byte[] text) throws IOException {
        byte[] fromWindows = bytes("\uFEFF" + new String(text, StandardCharsets.UTF_8).replace("\n", "\r\n"));
        return List.of(
                Map.of("mine.scenario", text, "report.pdf", bytes("")),
                Map.of("lab/src/mine.scenario", text),
                Map.of("MINE.Scenario", text),
                Map.of("mine (1).scenario", text),
                Map.of("mine-1.scenario", text),
                Map.of("mine.scenario.txt", text),
                Map.of("Verspaetete Abgabe - mine.scenario", text),
                Map.of("mine.scenario", text, "mine - Copy.scenario", fromWindows),
                Map.of("lab.zip", zip(Map.of("lab/mine.scenario", text, "__MACOSX/lab/._mine.scenario", bytes("\0")))),
                Map.of("a.ZIP", zip(Map.of("b.zip", zip(Map.of("./mine.scenario", text))))),
                Map.of("old.zip", zip(Map.of("Übung\\mine.scenario", text), Charset.forName("IBM437"))));
    }

    @ParameterizedTest
    @CsvSource({
        "'Zoe Oern_%d_assignsubmission_file/', Zoe Oern",
        "'Zoe Oern_%d_assignsubmission_file_/', Zoe Oern",
        "'Zoe Oern_%d_assignsubmission_file_', Zoe Oern",
        "'download/Zoe Oern_%d_assignsubmission_file/', Zoe Oern",
        "'oernzoe_%d_5550_', oernzoe",
        "'oernzoe_LATE_%d_5550_', oernzoe",
        "'Lab 1/Oern_Zoe_z_oern_%d/', Zoe Oern",
        "'Lab_1_WS_2026/Abgaben/Oern_Zoe_zo_%d/', Zoe Oern"
    })
    void everyFormInEveryLayoutIsGradedAsACleanOne(String layout, String name) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        List<String> expected = new ArrayList<>();
        int id = 100;
        for (byte[] text : List.of(RIGHT, HALF)) {
            for (Map<String, byte[]> form : forms(text)) {
                String prefix = layout.formatted(++id);
                form.forEach((path, content) ->
                        files.put(prefix + (layout.endsWith("/") ? path : path.replaceAll(".*/", "")), content));
                expected.add(name + " (" + id + ") " + (text == RIGHT ? 5 : 2) + " graded");
            }
        }
        for (Path source : List.of(zipped(files), unpacked(files))) {
            assertThat(grade(source))
                    .allMatch(grade -> grade.student().late() == layout.contains("LATE"))
                    .extracting(grade -> grade.student().label() + " " + grade.points() + " "
                            + grade.status().words())
                    .isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "class/"})
    void aPlainClassHasAFolderOrAZipForEachStudent(String wrapper) throws IOException {
        Path source = zipped(Map.of(
                wrapper + "ann/lab_2026_10_notes.txt", HALF,
                wrapper + "ann/my_lab_v_2/mine.scenario", RIGHT,
                wrapper + "bob.zip", zip(Map.of("mine.scenario", HALF)),
                wrapper + "marks_2026_10_final.csv", HALF));

        assertThat(grade(source))
                .extracting(grade -> grade.student().key() + " " + grade.points() + " " + grade.comment())
                .containsExactly(
                        "ann 5 mine.scenario was taken from my_lab_v_2/mine.scenario",
                        "bob 2 mine.scenario was taken from bob.zip/mine.scenario");
    }

    @Test
    void whatBelongsTogetherIsOneSubmission() throws IOException {
        assertThat(summaries(Map.of(
                        "Al_1_assignsubmission_file/mine.scenario", RIGHT,
                        "Al_1_assignsubmission_onlinetext/onlinetext.html", HALF,
                        "Al_2_assignsubmission_onlinetext/onlinetext.html", HALF)))
                .containsExactly("Al (1): graded", "Al (2): missing");
        assertThat(summaries(Map.of(
                        "anon_Xy3z9_7_mine.scenario", RIGHT,
                        "LATE_anon_12a45_8_mine.scenario", RIGHT,
                        "van_al_3_text.html", HALF)))
                .containsExactly("anon (12a45): graded", "anon (Xy3z9): graded", "van_al (3): missing");
        assertThat(summaries(Map.of(
                        "Lab/Abgaben/Team 4/A_B_ab_1/mine.scenario", RIGHT,
                        "Lab/Abgaben/Team 4/C_D_cd_2/report.pdf", HALF,
                        "Lab/Abgaben/Team 5/E_F_ef_3/mine.scenario", RIGHT)))
                .containsExactly("Team 4: graded", "Team 5: graded");
    }

    @Test
    void accentsSurviveAZipFromAMac() throws IOException {
        assertThat(summaries(Map.of("Zoe\u0308_1_assignsubmission_file/mine.scenario", RIGHT)))
                .containsExactly("Zoë (1): graded");
    }

    @Test
    void whatCannotBeTakenIsListed() throws IOException {
        Path source = zipped(Map.of(
                "a/mine.scenario", HALF,
                "a/mine (1).scenario", RIGHT,
                "b/yours.scenario", RIGHT,
                "b/lab.rar", RIGHT,
                "c/lab.zip", RIGHT,
                "d/mine.scenario", bytes("proc ("),
                "e/", bytes("")));

        List<Grade> grades = grade(source);

        assertThat(grades)
                .extracting(grade -> grade.status().words())
                .containsExactly("ambiguous", "missing", "missing", "does not compile", "missing");
        assertThat(grades)
                .extracting(Grade::comment)
                .contains(
                        "mine.scenario could be any of these, which differ: mine.scenario, mine (1).scenario",
                        "mine.scenario is missing; there is only lab.rar, yours.scenario",
                        "mine.scenario is missing; cannot read lab.zip: it is no zip file, is damaged, or has a password",
                        "mine.scenario is missing; there is no file at all");
    }

    @Test
    void anArchiveBeyondALimitFailsAloneAndNoEntryLeavesItsFolder() throws IOException {
        byte[] deep = zip(Map.of("mine.scenario", RIGHT));
        for (int level = 1; level < 4; level++) {
            deep = zip(Map.of("inner.zip", deep));
        }
        Map<String, byte[]> many = new HashMap<>();
        IntStream.rangeClosed(0, 20_000).forEach(file -> many.put("f" + file, new byte[0]));

        assertThat(summaries(Map.of(
                        "deep.zip", deep,
                        "huge.zip", zip(Map.of("mine.scenario", new byte[101 << 20])),
                        "many.zip", zip(many),
                        "right/mine.scenario", RIGHT,
                        "sly/../right/mine.scenario", HALF,
                        "../mine.scenario", HALF)))
                .containsExactly(
                        "deep: hit a limit", "huge: hit a limit", "many: hit a limit", "right: graded", "sly: missing");
    }

    @Test
    void filesOfOneNameAreToldApartByTheirFoldersAndTheLabsOwnAreNoCandidates() throws IOException {
        Wanted wanted = new Wanted(Set.of("S.java", "two/S.java", "a.scenario"), Set.of("a-2.scenario"));

        assertThat(wanted.match("lab/S.java")).contains("S.java");
        assertThat(wanted.match("lab/two/s.java")).contains("two/S.java");
        assertThat(wanted.match("a-1.scenario")).contains("a.scenario");
        assertThat(wanted.match("a-2.scenario")).isEmpty();
    }

    @Test
    void aFileThatIsNoZipIsRefused() throws IOException {
        Path source = Files.write(folder.resolve("class.zip"), RIGHT);
        assertThatIOException().isThrownBy(() -> grade(source)).withMessageContaining("no zip file");
    }

    private List<String> summaries(Map<String, byte[]> files) throws IOException {
        return grade(zipped(files)).stream()
                .map(grade -> grade.student().label() + ": " + grade.status().words())
                .toList();
    }

    private List<Grade> grade(Path source) throws IOException {
        Assignment assignment = TinyLab.in(folder.resolve("lab"));
        List<Grade> grades = new ArrayList<>();
        try (Intake intake = Intake.ofClass(source, assignment)) {
            for (Student student : intake.students()) {
                grades.add(TinyLab.examine(assignment, intake.collect(student)));
            }
        }
        return grades;
    }

    private Path zipped(Map<String, byte[]> files) throws IOException {
        return Files.write(folder.resolve("class.zip"), zip(files));
    }

    private Path unpacked(Map<String, byte[]> files) throws IOException {
        Path root = folder.resolve("class");
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Files.createDirectories(root.resolve(file.getKey()).getParent());
            Files.write(root.resolve(file.getKey()), file.getValue());
        }
        return root;
    }

    private static byte[] zip(Map<String, byte[]> files) throws IOException {
        return zip(files, StandardCharsets.UTF_8);
    }

    private static byte[] zip(Map<String, byte[]> files, Charset names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
