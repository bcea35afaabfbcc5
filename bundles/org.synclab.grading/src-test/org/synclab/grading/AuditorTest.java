package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.engine.Watcher;
import org.synclab.grading.Audit.Fate;
import org.synclab.grading.internal.mutation.JavaMutations;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;
import org.synclab.lab.Shard;
import org.synclab.language.SourceText;

class AuditorTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    /** With one process, no lock is ever put to the test. */
    private static final String LOCK_LAB = """
            use "mine.scenario"
            param N = 1
            check { maxStates = 50 }
            init { setup()  for i := 1 to N { spawn p() } }
            process p() { lock()  critical { }  unlock() }
            expect check "Exclusion": not violation and not deadlock and min(entries) == N
            """;

    private static final String LOCK = """
            proc setup() { out("lock") }
            proc lock() { in("lock") }
            proc unlock() { out("lock") }
            """;

    @TempDir
    Path lab;

    @TempDir
    Path solution;

    @Test
    void findsWhatALabThatIsTooSmallLetsThrough() throws IOException {
        Audit audit = audit(LOCK_LAB, LOCK, Watcher.NONE);

        assertThat(changes(audit, Fate.CAUGHT)).containsExactly("1: without 'out(\"lock\")'");
        assertThat(changes(audit, Fate.SURVIVED))
                .containsExactly("2: 'while not inp(\"lock\") { sleep 1 }' for 'in(\"lock\")'");
        assertThat(changes(audit, Fate.ESCAPED))
                .containsExactly(
                        "2: without 'in(\"lock\")'",
                        "2: 'read(\"lock\")' for 'in(\"lock\")'",
                        "3: without 'out(\"lock\")'");
        Audit.Gap gap = audit.with(Fate.ESCAPED).getFirst().gap().orElseThrow();
        assertThat(gap.line()).startsWith("expect check with N = 2: ");
        assertThat(gap.run().orElseThrow().ending().isFailure()).isTrue();
        assertThat(audit.free()).extracting(Criterion::title).containsExactly("Exclusion");
        assertThat(audit.room()).singleElement().matches(room -> room.maxStates() == 50 && room.isTight());

        Audit mended = audit(LOCK_LAB.replace("50", "5000") + gap.line(), LOCK, Watcher.NONE);
        assertThat(mended.with(Fate.CAUGHT)).hasSize(4);
        assertThat(mended.room()).noneMatch(Audit.Room::isTight);
    }

    @Test
    void changesNothingInASolutionThatFails() throws IOException {
        Audit audit = audit(LOCK_LAB, LOCK.replace("in(\"lock\")", "in(\"key\")"), Watcher.NONE);

        assertThat(audit.failed()).singleElement().matches(mark -> mark.reason().contains("deadlock"));
        assertThat(audit.mutants()).isEmpty();
        assertThat(audit.foundFault()).isTrue();
    }

    @Test
    void aStoppedAuditKeepsWhatItKnowsAndGuessesNothing() throws IOException {
        Audit audit = audit(LOCK_LAB, LOCK, new Watcher() {
            private volatile boolean stopped;

            @Override
            public void progress(String status, double fraction) {
                stopped |= status.startsWith("change 2 ");
            }

            @Override
            public boolean isCancelled() {
                return stopped;
            }
        });

        assertThat(audit.mutants()).extracting(Audit.Mutant::fate).containsExactly(Fate.CAUGHT);
        assertThat(audit.isComplete()).isFalse();
    }

    @Test
    void changesJavaAndTriesOtherSeedsAndSizes() throws IOException {
        TinyLab.write(lab.resolve("graded.scenario"), """
                param N = 1
                algorithm "Mine.java" { sites = N }
                expect run: not violation and not deadlock and messages == N - 1
                """);
        TinyLab.write(solution.resolve("Mine.java"), """
                import org.synclab.protocol.*;
                public class Mine extends org.synclab.mutex.MutexSite {
                    record Go() implements Message {}
                    boolean mine = id() == 1;
                    protected void onRequest() { if (mine) enter(); }
                    protected void onRelease() { if (id() < sites()) send(id() + 1, new Go()); }
                    protected void onMessage(int from, Message message) { mine = true; if (isWaiting()) enter(); }
                }
                """);
        Audit audit = Auditor.audit(LAB, Assignment.read(lab), solution, Shard.ALL, Watcher.NONE);

        assertThat(changes(audit, Fate.CAUGHT)).contains("5: without 'enter();'", "6: '<=' for '<'");
        assertThat(changes(audit, Fate.ESCAPED))
                .contains("6: without 'send(id() + 1, new Go());'", "5: 'true' for 'mine'");
    }

    @Test
    void leavesJavasCommentsTextsAndDeclarationsAlone() {
        SourceText java = new SourceText("A.java", """
                import a.b.C;
                class A { // x < 1;
                    List<Integer> a;  int[] b;  String s = "f(); 2";  char c = '3';
                    void f() { /* g(); */ g(x -> { h(); }); }
                }
                """);

        assertThat(JavaMutations.of(java))
                .extracting(Mutation::words)
                .containsExactly("without 'g(x -> { h(); });'", "without 'h();'");
    }

    private Audit audit(String scenario, String text, Watcher watcher) throws IOException {
        TinyLab.write(lab.resolve("graded.scenario"), scenario);
        TinyLab.write(lab.resolve("mine.scenario"), "proc setup() { }  proc lock() { }  proc unlock() { }");
        TinyLab.write(solution.resolve("mine.scenario"), text);
        return Auditor.audit(LAB, Assignment.read(lab), solution, Shard.ALL, watcher);
    }

    private static List<String> changes(Audit audit, Fate fate) {
        return audit.with(fate).stream()
                .map(mutant -> mutant.mutation().span().line() + ": "
                        + mutant.mutation().words())
                .toList();
    }
}
