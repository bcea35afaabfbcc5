package org.synclab.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllowListTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static int count; void f() { count++; }                            | shared by all sites
            static final int[] A = {0};                                        | shared by all sites
            static final List<Integer> L = new ArrayList<>();                  | shared by all sites
            static final List<int[]> L = List.of(new int[1]);                  | shared by all sites
            static final List<Long> L = "".isEmpty() ? new Stack<>() : List.of(); | shared by all sites
            record Box(int[] a) {} static final Box B = new Box(new int[1]);   | shared by all sites
            enum E { A; int n; }                                               | shared by all sites
            enum E { A { int n; } }                                            | shared by all sites
            interface I { StringBuilder B = new StringBuilder(); }             | shared by all sites
            static final IntSupplier S; static { int[] n = {0}; S = () -> n[0]++; } | shared by all sites
            void f() { new Thread(() -> {}).start(); }                         | no threads
            void f() throws Exception { wait(); }                              | no threads
            long f(List<Integer> l) { return l.parallelStream().count(); }     | no threads
            protected void finalize() {}                                       | no threads
            boolean b = new java.io.File("x").exists();                        | input and output
            Object o = getClass().getDeclaredFields();                         | reflection
            Object f() throws Exception { return Class.forName("x"); }         | reflection
            long t = System.nanoTime();                                        | system clock
            LongSupplier t = System::currentTimeMillis;                        | system clock
            Object t = java.time.Instant.now();                                | system clock
            double r = Math.random();                                          | unseeded
            Supplier<Random> r = Random::new;                                  | unseeded
            Object r = java.util.concurrent.ThreadLocalRandom.current();       | unseeded
            void f(List<Integer> l) { Collections.shuffle(l); }                | unseeded
            int h = hashCode();                                                | object's address
            int h = System.identityHashCode(this);                             | object's address
            Object m = new IdentityHashMap<String, String>();                  | object's address
            Set<Integer> s = Set.of(1, 2);                                     | order of its elements
            enum E {A} record K(E e) {} Set<K> s = new HashSet<>();            | order of its elements
            enum E {A} void f() { for (E e : new HashSet<E>()) f(); }          | order of its elements
            class N {} Map<N, Long> m = HashMap.newHashMap(1);                 | order of its elements
            interface I {} record R(int[] a) implements I {} Set<I> s = new HashSet<>(); | order of its elements
            enum E {A} Object s = Stream.of(E.A).collect(Collectors.toSet());  | order of its elements
            enum E {A} Object m = Stream.of(1).collect(Collectors.groupingBy(n -> E.A)); | order of its elements
            enum E {A} Supplier<Set<List<E>>> s = HashSet::new;                | order of its elements
            enum E {A} void f() { Set<Object> s = new HashSet<>(); s.add(E.A); } | order of its elements
            enum E {A} Object o = E.A; Set<Object> s = new HashSet<>(List.of(o)); | order of its elements
            <T> Set<T> f(T t) { return new HashSet<>(List.of(t)); } Object o = f(new int[1]); | order of its elements
            class N {} Set<?> s = Stream.of(1).<Object>map(n -> new N()).collect(Collectors.toSet()); | order of its elements
            Set<Runnable> s = java.util.concurrent.ConcurrentHashMap.newKeySet(); | order of its elements
            enum E {A} Set<Object> s = new HashSet<>(); Consumer<E> c = s::add; | order of its elements
            Map<StringBuilder, Long> m = new Hashtable<>();                    | order of its elements
            enum E {A} Set<E> s = new HashSet<>() {};                          | order of its elements
            public int hashCode() { return super.hashCode(); }                 | object's address
            Object q = java.util.concurrent.TimeUnit.DAYS;                     | no threads
            static class A { static int n; } static class B extends A { { n = 1; } } | shared by all sites
            Object s = new Random(1).ints();                                   | endless stream
            Object s = Stream.generate(String::new);                           | endless stream
            void f() { System.exit(0); }                                       | the machine
            Object p = Integer.getInteger("x");                                | the machine
            native void f();                                                   | the machine
            void f() { org.synclab.protocol.spi.Fuel.refill(); }               | SyncLab's own workings
            abstract class R extends org.synclab.protocol.Referee {}           | needs a plugin
            @org.synclab.protocol.Solves(org.synclab.protocol.Referee.class) class S {} | needs a plugin
            Object l = Locale.getDefault();                                    | plain parts of Java
            """)
    void refusesWithTheReasonAndTheLine(String member, String reason) {
        CompiledAlgorithm compiled = Students.withMembers(member);

        assertThat(compiled.succeeded()).isFalse();
        assertThat(compiled.problems())
                .filteredOn(JavaProblem::error)
                .singleElement()
                .satisfies(problem -> {
                    assertThat(problem.message()).contains(reason);
                    assertThat(problem.line()).isEqualTo(3);
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static final int N = 3; static final String S = \"a\" + Math.abs(N);",
                "static final List<String> L = List.of(\"a\", \"b\");",
                "record R(int a, String b) {} static final R X = new R(1, null); static final Object Y = new R(2, null);",
                "record R(int a) {} static final Comparator<R> C = Comparator.comparingInt(R::a).reversed();",
                "enum E { A(1), B(2) { int n() { return 0; } }; final int n; E(int n) { this.n = n; } }",
                "enum E { A, B } int f(E e) { assert e != null; return switch (e) { case A -> 1; case B -> 2; }; }",
                "enum E { A } Map<E, Integer> m = new TreeMap<>(); Map<Integer, E> n = new HashMap<>();",
                "record R(int a, List<R> b) {} Set<R> s = new HashSet<>(); Set<Object> o = new HashSet<>();",
                "class K { int n; public int hashCode() { return n; } } class L extends K {} Set<L> s = new HashSet<>();",
                "enum E { A } Set<E> s = Stream.of(E.A).collect(Collectors.toCollection(LinkedHashSet::new));",
                "<T> Set<T> f(List<? extends T> l) { return l.stream().collect(Collectors.toSet()); }",
                "Queue<String> q; void f(int n) { Runnable r = () -> f(n); q = new PriorityQueue<>((a, b) -> 0); }",
                "int n; Set<Integer> s = new TreeSet<>(Stream.of(1).filter(i -> i > n).toList());",
                "int n; public int hashCode() { return Objects.hash(n); } int h = \"a\".hashCode();",
                "static String held = \"held\"; static int none; static final Object LOCK = new Object();",
                "static class P { final int n = 1; } static final P ONE = new P();",
                "static final Comparator<Long> C = new Comparator<>() { public int compare(Long a, Long b) { return 0; } };",
                "synchronized void f(Exception e) { synchronized (this) { e.printStackTrace(); System.err.println(); } }",
                "enum E { A } Set<Object> s = new HashSet<>(); boolean b = s.add(E.A.name()) && s.contains(E.A);",
                "enum E { A } Set<E> s = EnumSet.of(E.A); Object n = new java.util.concurrent.atomic.AtomicInteger();",
                "int r = new Random(42).nextInt(5); Set<Integer> s = Set.of(1);",
                "int f(String s) { switch (s) { case \"a\": return 1; default: return s.length(); } }",
                "Object o = IntStream.iterate(1, i -> i < 9, i -> i + 1).boxed().collect(Collectors.toList());",
                "int[] f(int[] a) { System.arraycopy(a, 0, a, 1, 1); return a.clone(); }",
                "String f(Map<Long, Long> m) { for (var e : m.entrySet()) return e.getKey() + \"\"; return null; }"
            })
    void allowsOrdinaryJava(String members) {
        assertThat(Students.withMembers(members).problems()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "class M implements Message { int f() { return clock; } }",
                "class Part { int f() { return clock; } } record M(List<Part> parts) implements Message {}",
                "record M(Mine sender) implements Message {}",
                "record M(Runnable r) implements Message {} Object m = new M(() -> clock++);"
            })
    void refusesAMessageThatReachesBackToItsSite(String members) {
        assertThat(Students.file("import java.util.*; import org.synclab.protocol.*;\n"
                                + "public abstract class Mine extends Site { int clock;\n" + members + "}")
                        .problems())
                .singleElement()
                .asString()
                .contains("Mine.java:3:", "leaves its site behind");
    }

    @Test
    void marksTheRefusedWord() {
        JavaProblem problem = Students.withMembers("long t =\n\t1 + System.nanoTime();")
                .problems()
                .getFirst();

        assertThat(problem.toString()).startsWith("Mine.java:4:13: error: System.nanoTime is not allowed: ");
        assertThat(problem.length()).isEqualTo("nanoTime".length());
    }

    @Test
    void refusesToJoinSyncLabsPackages() {
        assertThat(Students.file("package org.synclab.protocol.spi; public class Mine {} class Fuel {}")
                        .problems())
                .singleElement()
                .asString()
                .contains("remove the package line");
    }
}
