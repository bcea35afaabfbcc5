package org.synclab.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.NoSuchFileException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.synclab.model.ProcDef;

class UseTest {
    private static ScenarioFile parse(String main, Map<String, String> others) {
        return ScenarioFile.parse(new SourceText("main", main), (from, path) -> {
            if (!others.containsKey(path)) {
                throw new NoSuchFileException(path);
            }
            return new SourceText(path, others.get(path));
        });
    }

    @Test
    void bringsInProcsAndNothingElse() {
        ScenarioFile file = parse(
                "use \"a\" param N = 1 init { put() }",
                Map.of(
                        "a",
                        "use \"b\" param N = 9 proc put() { out(N, g()) } init { spawn p() } process p() { }",
                        "b",
                        "use \"a\" proc g() { return 1 }"));
        assertThat(file.diagnostics()).isEmpty();
        assertThat(file.procs()).map(ProcDef::getName).containsExactly("put", "g");
        assertThat(file.procs()).noneMatch(file::owns);
        assertThat(Params.of(file).values()).isEqualTo(Map.of("N", 1L));
    }

    @Test
    void usedProcsSeeNeitherTheirOwnParamsNorTheUsersProcs() {
        ScenarioFile file = parse(
                "use \"a\" proc secret() { } init { } invariant i: inside(s) == 0",
                Map.of("a", "param M = 9\nproc put() { section s { out(M) }\n secret() }"));
        assertThat(file.diagnostics())
                .map(each -> each.file() + " " + each.line() + " " + each.span().text())
                .containsExactly("main 1 s", "a 2 M", "a 3 secret");
    }

    @Test
    void namesTheMissingFileAndTheClashingProc() {
        assertThat(parse("use \"a\" init { f() }", Map.of()).diagnostics())
                .map(Diagnostic::toString)
                .containsExactly("main:1:5: error: cannot find the file \"a\"");
        assertThat(parse("use \"a\" proc f() { }", Map.of("a", "proc f() { }")).diagnostics())
                .map(Diagnostic::toString)
                .containsExactly("a:1:6: error: there is already a process or proc 'f', on line 1 of main");
    }

    @Test
    void aFileOfProcsMayLeaveParamsToItsUser() {
        assertThat(Samples.parse("proc f() { out(N) }").diagnostics())
                .singleElement()
                .matches(each -> !each.isError());
    }
}
