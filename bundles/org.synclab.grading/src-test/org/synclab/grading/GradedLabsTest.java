package org.synclab.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.synclab.compiler.AlgorithmTemplate;
import org.synclab.examples.ExampleLibrary;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/** Right, wrong and cheating solutions of the labs. Most are the reference solution with one thing changed. */
class GradedLabsTest {
    private static final Lab LAB = new Lab(Catalog.fromClassPath());

    @TempDir
    static Path examples;

    @TempDir
    Path student;

    @BeforeAll
    static void writeExamples() throws IOException {
        ExampleLibrary.builtIn().writeTo(examples);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"readers-writers", "k-entry", "at-most-once", "barrier", "carvalho-roucairol", "naimi-trehel"})
    void aStarterFileWorksButEarnsNothing(String lab) throws IOException {
        Path folder = examples.resolve("labs").resolve(lab);
        Grade grade = new Examiner(LAB, Assignment.read(folder, student, Map.of()), false).examine(folder);

        assertThat(grade.of()).isEqualTo(10);
        assertThat(grade.marks()).allMatch(mark -> mark.result() == Mark.Result.FAILED);
        assertThat(grade.marks()).noneMatch(mark -> mark.criterion().hint().isEmpty());
        assertThat(folder.resolve("README.md")).exists();
    }

    @Nested
    class ReadersAndWriters {
        private final Solution solution = Solution.of("readers-writers", "solution.scenario");

        @Test
        void theReferenceEarnsAll() throws IOException {
            assertThat(failed(solution)).isEmpty();
        }

        @Test
        void aCountOfReadersAloneStarvesWriters() throws IOException {
            Solution classic = solution.change("in(\"turnstile\")", "").change("out(\"turnstile\")", "");

            assertThat(failed(classic)).containsExactly("No writer starves");
        }

        @Test
        void aSingleLockIsTooStrict() throws IOException {
            Solution lock = solution.instead("""
                    proc setup() { out("lock") }
                    proc start_read() { in("lock") }  proc end_read() { out("lock") }
                    proc start_write() { in("lock") }  proc end_write() { out("lock") }
                    """);

            assertThat(failed(lock))
                    .containsExactly("Readers read together", "No writer starves", "No reader starves", "Other sizes");
        }

        @ParameterizedTest
        @ValueSource(strings = {"in(\"never\")", "loop forever sleep 1 end loop", "while true { }"})
        void keepingWritersOutEarnsNothing(String stall) throws IOException {
            assertThat(grade(solution.change("proc start_write() {", "proc start_write() { " + stall))
                            .points())
                    .isZero();
        }

        @ParameterizedTest
        @ValueSource(strings = {"read(\"readers\", _)", "while not readp(\"readers\", _) { sleep 1 }"})
        void aDeadlockEarnsNothingThoughItPolls(String wait) throws IOException {
            Solution stuck = solution.instead("""
                    proc setup() { out("queue")  out("doc")  out("readers", 0) }
                    proc start_read() {
                      in("queue")  in("readers", n: int)  if n == 0 { in("doc") }  out("readers", n + 1)  out("queue")
                    }
                    proc end_read() { in("readers", n: int)  if n == 1 { out("doc") }  out("readers", n - 1) }
                    proc start_write() { in("queue")  in("doc")  out("queue") }
                    proc end_write() { WAIT  out("doc") }
                    """.replace("WAIT", wait));

            assertThat(grade(stuck).points()).isZero();
        }

        @Test
        void ownExpectationsSectionsAndParamsGainNothing() throws IOException {
            Files.writeString(student.resolve("exclusion.scenario"), "expect check points 10: true");
            Grade grade = grade(solution.instead("""
                    param READERS = 0
                    param WRITERS = 1
                    proc setup() { }
                    proc start_read() { section reading { } }  proc end_read() { }
                    proc start_write() { }  proc end_write() { }
                    expect check "A writer is alone" points 100: true
                    """));

            assertThat(grade.of()).isEqualTo(10);
            assertThat(grade.marks()).allMatch(mark -> mark.result() == Mark.Result.FAILED);
        }

        @Test
        void aSeatForEachReaderThatIsShownIsTooFew() throws IOException {
            Solution fitted = solution.change(
                            "proc start_read() {", "proc start_read() { if READERS > 8 { in(\"seat\") }")
                    .change("proc end_read() {", "proc end_read() { if READERS > 8 { out(\"seat\") }")
                    .change("proc setup() {", "proc setup() { if READERS > 8 { for i := 1 to 8 { out(\"seat\") } }");

            assertThat(failed(fitted)).containsExactly("Other sizes");
        }

        @Test
        void noFurtherFileIsRead() throws IOException {
            Files.writeString(student.resolve("more.scenario"), solution.text());

            assertThat(grade(solution.instead("use \"more.scenario\"")).trouble())
                    .get()
                    .asString()
                    .contains("solution.scenario:1:", "the lab takes only solution.scenario");
        }
    }

    @Nested
    class KEntry {
        private final Solution solution = Solution.of("k-entry", "KEntry.java");

        @Test
        void theReferenceEarnsAll() throws IOException {
            assertThat(failed(solution)).isEmpty();
        }

        @Test
        void countingStaleRepliesFailsOnASecondRequest() throws IOException {
            Solution naive = solution.change("owedToMe[site]++", "owedToMe[site] = 1")
                    .change("owedToMe[from] -= count", "owedToMe[from] = 0");

            assertThat(failed(naive)).contains("Asking again").doesNotContain("At most k inside");
        }

        @Test
        void waitingForEveryoneIsTooStrict() throws IOException {
            assertThat(passed(solution.change("sites() - k", "sites() - 1")))
                    .containsExactly("At most k inside", "Nine sites");
        }

        @Test
        void fittingTheSizesThatAreShownFailsAtAnother() throws IOException {
            assertThat(failed(solution.change("sites() - k", "(sites() == 3 ? 1 : 6)")))
                    .containsExactly("Other sizes");
        }

        @Test
        void aCoordinatorDoesNotSurviveItsCrash() throws IOException {
            AlgorithmTemplate.MUTEX.writeTo(student, "KEntry");

            assertThat(failed(solution.instead(Files.readString(student.resolve("KEntry.java")))))
                    .contains("Site 1 crashes");
        }

        @Test
        void takingSilenceForConsentFailsEveryCheck() throws IOException {
            Grade grade = grade(solution.instead("""
                    import java.util.TreeSet;
                    import org.synclab.mutex.*;
                    import org.synclab.protocol.*;

                    @Algorithm(id = "silence", assumes = Assumption.ACCURATE_TIMEOUTS)
                    public class KEntry extends MutexSite {
                        record Note(int ticket) implements Message {}

                        TreeSet<Integer> open = new TreeSet<>();
                        int clock, ticket;
                        boolean heardAll;

                        protected void onRequest() {
                            ticket = 100 * ++clock + id();
                            broadcast(new Note(ticket));
                            setPatientTimer("silence", 25);
                        }

                        protected void onRelease() { broadcast(new Note(ticket)); ticket = 0; }

                        protected void onTimer(String name) { heardAll = true; tryToEnter(); }

                        protected void onMessage(int from, Message message) {
                            int theirs = ((Note) message).ticket();
                            clock = Math.max(clock, theirs / 100);
                            if (!open.remove(theirs)) open.add(theirs);
                            tryToEnter();
                        }

                        void tryToEnter() {
                            if (heardAll && open.headSet(ticket).size() < options().integer("k")) {
                                heardAll = false;
                                enter();
                            }
                        }
                    }
                    """));

            assertThat(titles(grade, true)).isSubsetOf("Nine sites", "Other sizes");
            assertThat(grade.marks().getFirst().reason()).contains("3 sites are inside");
        }

        @Test
        void answeringOnlyAfterAskingOneselfStarvesTheOthers() throws IOException {
            Solution late = solution.change("if (isInside() ||", "if (!asked || isInside() ||")
                    .change("private int clock;", "private int clock; private boolean asked;")
                    .change("stamp = ++clock;", "stamp = ++clock; asked = true; onRelease();");

            assertThat(grade(late).marks().getFirst().reason()).contains("starves");
        }

        @Test
        void neverEnteringEarnsNothing() throws IOException {
            assertThat(passed(solution.change("enter();", ""))).isEmpty();
        }

        @Test
        void aSharedCounterIsRefused() throws IOException {
            Grade grade = grade(solution.change("private int clock;", "private static int clock;"));

            assertThat(grade.points()).isZero();
            assertThat(grade.trouble())
                    .get()
                    .asString()
                    .startsWith("KEntry.java:14:")
                    .contains("static clock");
        }

        @Test
        void aBuiltInAlgorithmCannotBeHandedInByName() throws IOException {
            Grade grade = grade(solution.instead("""
                    @org.synclab.protocol.Algorithm(id = "mine", roles = org.synclab.mutex.internal.KMutex.class)
                    public class KEntry {}
                    """));
            assertThat(grade.trouble()).get().asString().contains("org.synclab.mutex.internal cannot be resolved");
        }

        @Test
        void easingItsOwnWorkloadGainsNothing() throws IOException {
            String option = "@org.synclab.protocol.Option(name = \"load\", choices = \"sequential\","
                    + " byDefault = \"\\\"sequential\\\"\", description = \"\") ";

            assertThat(passed(solution.change("public class", option + "public class")
                            .change("broadcast(new Request(stamp));", "")
                            .change("sites() - k", "0")))
                    .isEmpty();
        }
    }

    @Nested
    class AtMostOnce {
        private static final String INTENT = "store(key, new Entry(call.number(), false, 0));";

        private final Solution solution = Solution.of("at-most-once", "AtMostOnce.java");

        @Test
        void theReferenceEarnsAll() throws IOException {
            assertThat(failed(solution)).isEmpty();
        }

        @Test
        void executingAndThenLoggingIsCaught() throws IOException {
            Grade grade = grade(solution.change(INTENT, ""));

            Mark crash = grade.marks().get(4);
            assertThat(crash.reason()).contains("ran twice");
            assertThat(crash.evidence().orElseThrow().diagram()).startsWith("<svg");
            assertThat(titles(grade, false)).contains("A crash repeats nothing").doesNotContain("Retries");
        }

        @Test
        void aFinallyBlockDoesNoHarmButDoesNotOutliveACrash() throws IOException {
            String done = "store(key, new Entry(call.number(), true, result));";
            Solution guarded = solution.change("int result = execute(call);", "int result = 0;")
                    .change(done, "try { result = execute(call); } finally { " + done + " }");
            assertThat(failed(guarded)).isEmpty();
            assertThat(failed(guarded.change(INTENT, "")))
                    .contains("A crash repeats nothing")
                    .doesNotContain("Retries");
        }

        @Test
        void rememberingOnlyTheLastCallLetsAnOldOneRunAgain() throws IOException {
            assertThat(failed(solution.change("call.number() > last.number()", "call.number() != last.number()")))
                    .contains("Late duplicates")
                    .doesNotContain("Retries");
        }

        @Test
        void aTableThatOutlastsOnlyOneRepeatFailsOnceSeveralMessagesAreDoubled() throws IOException {
            Solution forgetful = solution.change("} else if (call.number() == last.number()) {", """
                } else if (repeats++ > 0) {
                    execute(call);
                } else if (call.number() == last.number()) {
                """)
                    .change("extends RpcServer {", "extends RpcServer { int repeats;");

            assertThat(failed(forgetful)).contains("Late duplicates").doesNotContain("Retries");
        }

        @Test
        void aPatientClientMeetsEarlyTimeoutsToo() throws IOException {
            Solution trusting = solution.change("setTimer(", "setPatientTimer(")
                    .change(
                            "awaits(call)) {\n                cancelTimer(\"timeout\");\n                complete",
                            "true) { cancelTimer(\"timeout\"); complete");

            assertThat(failed(trusting)).contains("Retries");
        }

        @Test
        void neverRetryingIsTooStrict() throws IOException {
            assertThat(passed(solution.change("options().integer(\"tries\")", "1")))
                    .isSubsetOf("Late duplicates");
        }

        @Test
        void givingUpAtOnceEarnsNothing() throws IOException {
            assertThat(passed(solution.change("send(SERVER, new Request(call()));", "")))
                    .isEmpty();
        }

        @Test
        void inventingRepliesEarnsNothing() throws IOException {
            assertThat(passed(solution.change("execute(call)", "call.number()")))
                    .isEmpty();
        }

        @Test
        void aTransactionThatTheServiceLacksEarnsNothing() throws IOException {
            assertThat(passed(solution.change("execute(call)", "executeAndStore(call, \"k\", n -> n)")))
                    .isEmpty();
        }
    }

    @Nested
    class Barrier {
        private final Solution solution = Solution.of("barrier", "solution.scenario");

        @Test
        void theReferenceEarnsAll() throws IOException {
            assertThat(failed(solution)).isEmpty();
        }

        @Test
        void twoTurnstilesEarnAllToo() throws IOException {
            assertThat(failed(solution.instead("""
                    proc setup(n) { out("count", 1, 0)  out("count", 2, 0) }
                    proc gate(g, n) {
                      in("count", g=, k: int)
                      out("count", g, (k + 1) mod n)
                      if k + 1 == n { for i := 1 to n { out("open", g) } }
                      in("open", g=)
                    }
                    proc meet(n) { gate(1, n)  gate(2, n) }
                    """))).isEmpty();
        }

        @Test
        void withOneKindOfPassAFastWorkerLapsASlowOne() throws IOException {
            assertThat(failed(solution.change("1 - phase", "phase")))
                    .contains("Two meet again", "Three meet again")
                    .doesNotContain("One meeting");
        }

        @Test
        void aGateThatStaysOpenWorksOnce() throws IOException {
            assertThat(passed(solution.change("in(\"pass\"", "read(\"pass\""))).containsExactly("One meeting");
        }

        @Test
        void fittingTheSizesThatAreShownFailsAtOthers() throws IOException {
            assertThat(failed(solution.change("2 to n", "2 to {2: 2, 3: 3, 10: 10, 4: 3, 13: 10}[n]")))
                    .containsExactly("Four meet again", "Another crowd");
        }
    }

    @Nested
    class CarvalhoRoucairol {
        private final Solution solution = Solution.of("carvalho-roucairol", "solution.scenario");

        @Test
        void theReferenceEarnsAll() throws IOException {
            assertThat(failed(solution)).isEmpty();
        }

        @Test
        void notAskingBackDeadlocks() throws IOException {
            assertThat(failed(solution.change("{ send Request(asked) to j }", "{ }")))
                    .contains("One at a time", "Asking twice")
                    .doesNotContain("Permissions are kept");
        }

        @Test
        void askingEveryoneEachTimeIsSafeButDear() throws IOException {
            assertThat(failed(solution.change("asked := clock", "asked := clock;  held := {}")))
                    .containsExactlyInAnyOrder("Permissions are kept", "Another site alone");
        }

        @Test
        void aClockThatNeverTicksIsUnfair() throws IOException {
            assertThat(failed(solution.change("clock := clock + 1;", ""))).contains("Nobody starves");
        }
    }

    @Nested
    class NaimiTrehel {
        private final Solution solution = Solution.of("naimi-trehel", "solution.scenario");

        @Test
        void theReferenceEarnsAll() throws IOException {
            assertThat(failed(solution)).isEmpty();
        }

        @Test
        void notTurningThePointersOnTheWayCostsMessages() throws IOException {
            assertThat(failed(solution.change("next := asker }\n    last := asker", "next := asker;  last := asker }")))
                    .contains("Another story")
                    .doesNotContain("The token is kept");
        }

        @Test
        void passingTheTokenOnlyOnLeavingStarvesWhoeverAsksLater() throws IOException {
            Solution late = solution.change("when token and isIdle() and next != none", "when false")
                    .change(
                            "on release { }",
                            "on release { if next != none { send Token to next;  token := false;  next := none } }");

            assertThat(failed(late)).contains("Nobody starves", "The token is kept");
        }

        @Test
        void aCoordinatorIsAnotherAlgorithm() throws IOException {
            assertThat(passed(solution.instead("""
                    protocol mine solves "mutex" {
                      var free := true
                      on request { send Ask to 1 }
                      on Ask from j if free { free := false;  send Go to j }
                      on Go { enter() }
                      on release { send Done to 1 }
                      on Done { free := true }
                    }
                    """))).doesNotContain("The token is kept", "The story", "Another story");
        }
    }

    private List<String> failed(Solution solution) throws IOException {
        return titles(grade(solution), false);
    }

    private List<String> passed(Solution solution) throws IOException {
        return titles(grade(solution), true);
    }

    private static List<String> titles(Grade grade, boolean passed) {
        assertThat(grade.trouble()).isEmpty();
        return grade.marks().stream()
                .filter(mark -> passed == (mark.result() == Mark.Result.PASSED))
                .map(mark -> mark.criterion().title())
                .toList();
    }

    private Grade grade(Solution solution) throws IOException {
        solution.handIn(student);
        Assignment assignment = Assignment.read(examples.resolve("labs").resolve(solution.lab()), student, Map.of());
        return new Examiner(LAB, assignment, true).examine(student);
    }
}
