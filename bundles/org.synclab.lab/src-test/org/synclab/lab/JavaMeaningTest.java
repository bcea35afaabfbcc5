package org.synclab.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.synclab.engine.Inspector;
import org.synclab.engine.Stepper;
import org.synclab.engine.UncheckableException;
import org.synclab.engine.Watcher;
import org.synclab.lab.JavaIdioms.Idiom;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Outcome;
import org.synclab.trace.Trace;

/** A check saves and restores a site between any two handlers, and a run never does. Both must mean what Java means. */
class JavaMeaningTest {
    private static final int SEEDS = Integer.getInteger("seeds", 2 * JavaIdioms.ALL.size());
    private static final int STEPS = 50;

    private final Lab lab = new Lab(Catalog.fromClassPath());

    @TempDir
    Path folder;

    static IntStream seeds() {
        return IntStream.range(0, SEEDS);
    }

    /** Each idiom comes alone first, since another's {@code ==} or comparator makes the codec keep more. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aCheckSeesWhatARunSees(int seed) throws IOException {
        Random random = new Random(seed);
        List<Idiom> all = JavaIdioms.ALL;
        List<Idiom> idioms = IntStream.concat(
                        IntStream.of(seed % all.size()), random.ints(seed < all.size() ? 0 : 2, 0, all.size()))
                .distinct()
                .mapToObj(all::get)
                .toList();
        StringBuilder code = new StringBuilder("""
                String seen = ""; int step;
                void see(Object value) { seen += value + ";"; }
                protected void onMessage(int from, Message message) {}
                protected void onRequest() { onTimer(""); }
                protected void onTimer(String name) {
                    try { act(step++); } catch (Exception e) { see(e.getClass().getSimpleName()); }
                    if (step < %d) setTimer("next", 1); else { System.out.print(seen); enter(); }
                }
                void act(int step) throws Exception { switch (step) {
                """.formatted(STEPS));
        for (int step = 0; step < STEPS; step++) {
            List<String> actions = idioms.get(random.nextInt(idioms.size())).actions();
            code.append("case %d -> { int k = %d; %s }\n"
                    .formatted(step, random.nextInt(20), actions.get(random.nextInt(actions.size()))));
        }
        code.append("}}\n");
        idioms.forEach(idiom -> code.append(idiom.members()));

        List<String> seen = load(code.toString(), "{ sites = 1 }").run().trace().output();

        assertThat(seen).singleElement().asString().contains(";");
        assertMet(load(code.toString(), """
                { sites = 1 }
                expect check: not violation and finally(entries == 1 and site(1).seen == "%s")
                """.formatted(seen.getFirst())));
    }

    /** Site 1 sends its message twice, and site 2 must find the claim true of it in every mode. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static class M implements Message { int n = 3; M self = this; }      | new M()                  | m.n++ == 3 && m.self == m
            class M implements Message { int from = id(); }                      | new M()                  | m.from == 1
            record M(int n) implements Message { M { n++; } }                    | new M(0)                 | m.n == 1 && m != before
            record M(int[] a, int[] b) implements Message {} int[] a = {0};      | new M(a, a)              | ++m.a[0] == m.b[0] && m.b[0] == 1
            record M(Integer a, Integer b) implements Message {} Integer n = 999; | new M(n, n)             | m.a == m.b && m.a != n
            record M(String a, String b) implements Message {}                   | new M("1", "" + id())    | m.a == "1" && m.b != "1"
            record M() implements Message {} static final M ONE = new M();       | ONE                      | m == ONE
            enum M implements Message { GO }                                     | M.GO                     | m == M.GO
            record M(Map<Long, Long> map) implements Message { M { map.put(1L, 1L); map.put(2L, 2L); } } | new M(new LinkedHashMap<>(9, 1, true)) | m.map.get(1L) == 1 && m.map.toString().equals("{2=2, 1=1}")
            record M(Set<Long> set) implements Message {} static final Comparator<Long> DOWN = (a, b) -> (int) (b - a); | new M(new TreeSet<>(DOWN)) | m.set.addAll(List.of(1L, 2L)) && m.set.iterator().next() == 2
            record M(Optional<Long> a, AtomicLong b, StringBuilder c) implements Message {} | new M(Optional.of(1L), new AtomicLong(2), new StringBuilder("3")) | ("" + m.a.get() + m.b.incrementAndGet() + m.c.append(4)).equals("1334")
            record M(ConcurrentHashMap<Long, Long> map, Map.Entry<Long, Long> entry) implements Message {} | new M(new ConcurrentHashMap<>(Collections.singletonMap(1L, 2L)), Map.entry(1L, 2L)) | m.map.entrySet().remove(m.entry)
            enum E { A, B } record M(Set<E> set, BitSet bits) implements Message {} | new M(EnumSet.of(E.B), new BitSet()) | m.set.add(E.A) && m.set.size() == 2 && m.bits.isEmpty()
            """)
    void aMessageArrivesAsACopyOfWhatWasSent(String members, String message, String claim) throws IOException {
        Experiment experiment = load(
                members + """
                M before;
                protected void onRequest() { M m = %s; send(2, m); send(2, m); enter(); }
                protected void onMessage(int from, Message message) { M m = (M) message; assert %s; before = m; print("ok"); }
                """.formatted(message, claim),
                "{ sites = 2 } at 0 request 1 expect check: not violation and max(messages) == 2");

        assertMet(experiment);
        for (RunRequest.Mode mode : RunRequest.Mode.values()) {
            Trace trace = experiment
                    .run(experiment.runRequest().withMode(mode), Watcher.NONE)
                    .trace();
            assertThat(trace.output()).as(mode + ": " + trace.ending().reason()).containsExactly("ok", "ok");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Set<Integer> s = new HashSet<>();           | s.add(1); s.clear();
            Map<Long, Long> m = new HashMap<>();        | m.put(1L, 1L); m.remove(1L);
            List<Integer> l = new ArrayList<>();        | l.add(1); l.clear();
            Deque<Integer> q = new ArrayDeque<>();      | q.add(1); q.remove();
            TreeSet<Integer> t = new TreeSet<>(List.of(1, 2)); | t.add(t.pollFirst()); t.iterator();
            StringBuilder b = new StringBuilder();      | b.append(1).setLength(0);
            record R(int n) {} R a = new R(1), b = a;   | b = new R(1);
            static class C { int n; } C c = new C();    | c = new C();
            Queue<Long> q = new LinkedBlockingQueue<>(); | q.add(1L); q.remove();
            """)
    void whatNoHandlerCanSeeMakesNoNewStates(String members, String change) throws IOException {
        assertThat(states(members, change)).isEqualTo(states(members, ""));
    }

    @Test
    void systemOutIsPrint() throws IOException {
        Trace trace = load("""
                static { System.out.println("once for all runs"); }
                { System.err.println("made"); }
                protected void onMessage(int from, Message message) {}
                protected synchronized void onRequest() {
                    System.out.print("a");
                    System.out.printf("%.1f%n", 0.5);
                    print("b");
                    List.of(new int[1], "ä").forEach(System.out::println);
                    new IllegalStateException("c").printStackTrace();
                    System.out.print("d");
                    enter();
                }
                """, "{ sites = 1 }").run().trace();

        assertThat(trace.ending().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(trace.output())
                .containsExactly("made", "a0.5", "b", "[I@…", "ä", "java.lang.IllegalStateException: c", "d");
    }

    @Test
    void propertiesSeeThroughAtomicsAndPlainClasses() throws IOException {
        assertMet(load("""
                static class Clock { int time = 4; } Clock clock = new Clock(), same = clock;
                AtomicInteger n = new AtomicInteger(); Optional<String> name = Optional.of("x");
                protected void onMessage(int from, Message message) {}
                protected void onRequest() { n.set(2); enter(); }
                """, """
                { sites = 1 }
                expect check: finally(site(1).n == 2 and site(1).name == "x" and site(1).same[0] == 4)
                """));
    }

    @Test
    void steppingBackAndForthKeepsWhatFieldsShare() throws IOException {
        Experiment experiment = load("""
                static class Node { int n; Node next = this; } Node node = new Node(), same = node; Runnable later = () -> same.n++;
                protected void onMessage(int from, Message message) {}
                protected void onRequest() { later.run(); enter(); }
                """, "{ sites = 1  requests = 2 }");
        Stepper stepper = experiment.stepper(List.of());
        stepper.takeAtRandom(2, Watcher.NONE);
        stepper.back();
        stepper.takeAtRandom(100, Watcher.NONE);
        Inspector inspector = new Inspector(experiment.model(), stepper.choices());

        assertThat(inspector
                        .after(stepper.choices().size() - 1)
                        .orElseThrow()
                        .actors()
                        .getFirst()
                        .variables())
                .containsEntry("node", "Node(n=2, next=…)")
                .containsEntry("later", "a lambda");
    }

    @Test
    void aSiteHiddenInAMessageIsAnErrorAndNoViolation() throws IOException {
        Experiment experiment = load("""
                record M(Object anything) implements Message {}
                protected void onMessage(int from, Message message) {}
                protected void onRequest() { send(1, new M(this)); }
                """, "{ sites = 1 }");

        assertThatThrownBy(experiment::run)
                .isInstanceOf(UncheckableException.class)
                .hasMessageContaining("Mine.java, line 5");
    }

    @Test
    void onlyACommentMayHoldAByteThatIsNoUtf8() throws IOException {
        String code =
                "protected void onMessage(int from, Message message) {} protected void onRequest() { enter(); }\n";
        load(code + "char quote = '\"'; // café \"\n/* é */", "{ sites = 1 }");
        Path java = folder.resolve("Mine.java");
        String text = Files.readString(java);

        Files.writeString(java, text, StandardCharsets.ISO_8859_1);
        assertThat(lab.load(folder.resolve("Mine.scenario"), Map.of())
                        .run()
                        .trace()
                        .ending()
                        .outcome())
                .isEqualTo(Outcome.FINISHED);
        Files.writeString(java, text.replace("/* é */", "String s = \"// é\";"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> lab.load(folder.resolve("Mine.scenario"), Map.of()))
                .isInstanceOf(ScenarioException.class)
                .hasMessageContainingAll("Mine.java:5:16", "UTF-8");
    }

    private long states(String members, String change) throws IOException {
        Experiment experiment = load(members + """
                protected void onMessage(int from, Message message) {}
                protected void onRequest() { if (random(0, 1) == 1) { %s } enter(); }
                """.formatted(change), "{ sites = 1  requests = 3 }");
        return experiment
                .check(experiment.checkRequest(), Watcher.NONE)
                .findings()
                .states();
    }

    private static void assertMet(Experiment experiment) {
        assertThat(experiment.judge(Watcher.NONE)).extracting(Judgement::reason).containsExactly("");
    }

    /** The members start in line 3. */
    private Experiment load(String members, String scenario) throws IOException {
        Files.writeString(folder.resolve("Mine.java"), """
                import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; import org.synclab.protocol.*;
                public class Mine extends org.synclab.mutex.MutexSite { protected void onRelease() {}
                %s
                }
                """.formatted(members));
        return lab.load(
                Files.writeString(folder.resolve("Mine.scenario"), "algorithm \"Mine.java\" " + scenario), Map.of());
    }
}
