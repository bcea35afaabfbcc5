package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.lab.JUnitReport.Case;
import org.synclab.lab.JUnitReport.Status;
import org.synclab.lab.JUnitReport.Suite;

class JUnitReportTest {
    @TempDir
    Path folder;

    @Test
    void jenkinsTakesFoldersForPackagesAndTheFileOrStudentForTheClass() throws IOException {
        assertThat(cases(suite("./lab.1/safe.scenario", "a"), suite("..\\lab\\b.scenario", "a"), suite("j.doe", "a")))
                .containsExactly("lab_1.safe a", "lab.b a", "j_doe a");
    }

    @Test
    void noTwoCasesAreTheSameToGitLab() throws IOException {
        assertThat(cases(suite("j.doe", "a", "a (2)", "a"), suite("j_doe", "a")))
                .containsExactly("j_doe a", "j_doe a (2)", "j_doe a (3)", "j_doe a (4)");
    }

    private static Suite suite(String name, String... cases) {
        return new Suite(
                name,
                Stream.of(cases)
                        .map(title -> new Case(title, Status.PASSED, ""))
                        .toList());
    }

    private List<String> cases(Suite... suites) throws IOException {
        JUnitReport.write(folder.resolve("out.xml"), List.of(suites));
        return Pattern.compile("classname=\"(.*?)\" name=\"(.*?)\"")
                .matcher(Files.readString(folder.resolve("out.xml")))
                .results()
                .map(match -> match.group(1) + " " + match.group(2))
                .toList();
    }
}
