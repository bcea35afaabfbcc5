package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.grading.Mark.Result;

class WorksheetTest {
    @TempDir
    Path folder;

    private List<String> warnings;

    @Test
    void scalesToTheMaximumAndLeavesDoubtfulCasesToAPerson() throws IOException {
        String sheet = """
                \uFEFFID,Vollständiger Name,Matrikelnummer,Status,Bewertung,Bestwertung,Änderbar,Zuletzt geändert
                Teilnehmer/in7,Zoë Ørn,4711,"Abgegeben, spät",,"20,00",Ja,-
                Teilnehmer/in77,Al Li,4712,Abgegeben,,"20,00",Ja,-
                Teilnehmer/in8,Bo Wu,4713,Keine Abgabe,,"20,00",Ja,-
                Teilnehmer/in9,Cy Oz,4714,Abgegeben,"3,00","20,00",Ja,-
                """;

        assertThat(filled(
                        sheet,
                        grade("Zoë Ørn", 7, Result.FAILED),
                        grade("Al Li", 77, Result.UNDECIDED),
                        grade("Cy Oz", 9, Result.PASSED),
                        grade("Di Ng", 10, Result.PASSED)))
                .isEqualTo(sheet.replace("spät\",,", "spät\",\"6,67\",").replace("3,00", "20,00"));
        assertThat(warnings)
                .containsExactly(
                        "no grade is entered for Al Li (77): hit a limit",
                        "the grade of Cy Oz (9) changes from 3,00 to 20,00",
                        "there is no row for Di Ng (10)");
    }

    @Test
    void readsASheetThatASpreadsheetHasSavedAndOneWithoutNames() throws IOException {
        String sheet = "Identifier;Status;Grade;Maximum;Open\r\nParticipant 7;Submitted;;100;Yes\r\n;;;;\r\n";

        assertThat(filled(sheet, grade("Participant", 7, Result.FAILED)))
                .endsWith("Open\nParticipant 7,Submitted,33.33,100,Yes\n");
    }

    @Test
    void aTeamsGradeGoesToItsMembersAndNotToTheParticipantWithItsNumber() throws IOException {
        String sheet = """
                Identifier,Full name,Status,Group,Grade,Maximum
                Participant 1,Al Li,Submitted,Group B,,10.00
                Participant 2,Bo Wu,Submitted,Group A,,10.00
                Participant 3,Cy Oz,Submitted,Group A,,10.00
                """;

        assertThat(filled(sheet, grade("Group A", 1, Result.PASSED), grade("Group C", 1, Result.PASSED)))
                .endsWith(sheet.replace("A,,", "A,10.00,"));
    }

    @Test
    void aSheetForAScaleIsRefused() {
        assertThatIOException()
                .isThrownBy(() -> filled("Identifier,Name,Grade,Scale\nParticipant 1,Al Li,,\"Fail\nPass\"\n"))
                .withMessageContaining("grade in points");
    }

    /** One point of three is always earned. */
    private static Grade grade(String name, int id, Result second) {
        Student student = new Student(name + "_" + id + Student.MOODLE_ENDING, name, String.valueOf(id), false);
        return new Grade(
                new Submission(student, Path.of(""), List.of()),
                List.of(
                        new Mark(new Criterion("a", 1, "", 1, ""), Result.PASSED, ""),
                        new Mark(new Criterion("a", 2, "", 2, ""), second, "")));
    }

    private String filled(String text, Grade... grades) throws IOException {
        Worksheet sheet = Worksheet.read(Files.writeString(folder.resolve("in.csv"), text));
        warnings = sheet.fill(List.of(grades));
        sheet.write(folder.resolve("out.csv"));
        return Files.readString(folder.resolve("out.csv")).replace("\r\n", "\n");
    }
}
