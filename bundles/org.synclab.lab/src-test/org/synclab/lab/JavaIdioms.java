package org.synclab.lab;

import java.util.List;
import java.util.stream.Stream;

/** Ways in which students keep state in Java, each with what they do to it. */
final class JavaIdioms {
    /**
     * One idiom.
     *
     * @param members fields and classes, whose names no other idiom has
     * @param actions statements, in which {@code k} is some number and {@code see} records a value
     */
    record Idiom(String members, List<String> actions) {}

    static final List<Idiom> ALL = Stream.of("""
            Integer one = 1000, two = 1000;
                one = k * 50;
                two = one;
                two = one + 0;
                see(one == two);

            String state = "idle", saved = "idle";
                state = "id" + (k < 0 ? "" : "le");
                state = "idle";
                saved = state;
                see(state == "idle"); see(saved == state);

            record Req(int time) {} static final Req NONE = new Req(0); Req mine = NONE; Deque<Req> asked = new ArrayDeque<>();
                mine = new Req(k % 2); asked.addFirst(mine);
                asked.addFirst(new Req(k % 2));
                mine = k % 2 == 0 ? NONE : new Req(0);
                see(asked.peek() == mine); see(mine == NONE);

            record Ticket(int n, List<Integer> log) { Ticket { n++; log = new ArrayList<>(log); log.add(n); } } Ticket ticket;
                ticket = new Ticket(k, List.of());
                see(ticket);

            List<Integer> left = new ArrayList<>(), right = left; int[][] rows = new int[2][1];
                left.add(k); rows[0][0] = k;
                right = new ArrayList<>(left); rows[1] = rows[0].clone();
                right = left; rows[1] = rows[0];
                see(right); see(rows[1][0]);

            Integer[] backing = {0, 0}; List<Integer> fixed = Arrays.asList(backing), readOnly = Collections.unmodifiableList(fixed);
                backing[k % 2] = k;
                see(readOnly);
                readOnly.clear();

            Map<Integer, Integer> table = new HashMap<>(); Set<Integer> keys = table.keySet(); Map.Entry<Integer, Integer> first;
                table.put(k, k + table.size());
                table.clear();
                table = new HashMap<>(table);
                table = new HashMap<>(k * 4); keys = table.keySet();
                var more = new TreeMap<Integer, Integer>(); more.put(1, 0); more.put(4, 0); table.putAll(more);
                first = table.entrySet().iterator().next();
                see(keys); see(table); see(first);

            Set<Integer> grown = new HashSet<>();
                for (int i = 0; i < k; i++) grown.add(i * 7);
                grown.clear();
                grown.add(k); grown.add(k + 16); grown.add(1);
                see(grown);

            Map<Integer, Integer> recent = new LinkedHashMap<>(4, 0.75f, true); Map.Entry<Integer, Integer> eldest;
                recent.put(k % 4, k);
                recent.get(k % 4);
                eldest = recent.entrySet().iterator().next();
                see(recent); see(eldest);

            Map<Integer, Integer> cache = new LinkedHashMap<>() { protected boolean removeEldestEntry(Map.Entry<Integer, Integer> e) { return size() > 2; } };
                cache.put(k, k);
                see(cache);

            Queue<Integer> heap = new PriorityQueue<>(); Comparator<Integer> by = (a, b) -> b - a; int pivot;
                heap.add(k); heap.add(k * 3 % 7);
                heap = new PriorityQueue<>(by);
                by = by.reversed();
                by = Comparator.comparingInt(n -> Math.abs(n - pivot));
                pivot = k;
                see(heap); see(heap.poll());

            int[] rank = new int[8]; class ByRank implements Comparator<Integer> { public int compare(Integer a, Integer b) { return rank[a] - rank[b]; } } TreeSet<Integer> ranked = new TreeSet<>(new ByRank());
                rank[k % 8] = k; ranked.add(k % 8);
                rank[k % 8] = -k;
                see(ranked.remove(k % 8));
                see(ranked);

            record Pair(int a, int b) {} Set<Pair> muddled = new TreeSet<>((p, q) -> p.a < q.a || p.b < q.b ? -1 : 1);
                muddled.add(new Pair(k % 5, k % 3)); muddled.add(new Pair(k % 4, k % 7));
                see(muddled);

            TreeMap<Integer, Integer> tree = new TreeMap<>(); Map<Integer, Integer> head = tree.headMap(9); Map.Entry<Integer, Integer> least;
                tree.put(k, k); tree.replaceAll((key, value) -> value + 1);
                least = tree.entrySet().iterator().next();
                tree.pollFirstEntry();
                see(head); see(least);

            static class Key { int n; public int hashCode() { return n; } public boolean equals(Object o) { return o instanceof Key key && key.n == n; } } Key key = new Key(); Set<Key> hashed = new HashSet<>(), linked = new LinkedHashSet<>();
                hashed.add(key); linked.add(key);
                key.n = k % 3;
                see(hashed.contains(key)); see(linked.contains(key)); see(linked.size());

            record Unequal(int n) { public boolean equals(Object o) { return false; } } Unequal odd = new Unequal(0); Set<Unequal> odds = new HashSet<>();
                odd = new Unequal(k);
                odds.add(odd);
                see(odds.contains(odd));

            class Node { Node next = this; int n = id(); } Node ring = new Node(); Set<Node> marked = new LinkedHashSet<>();
                Node added = new Node(); added.n = k; added.next = ring.next; ring.next = added;
                ring = ring.next;
                marked.add(ring);
                see(ring.n); see(marked.contains(ring.next)); see(ring.equals(ring.next));

            List<Integer> whole = new ArrayList<>(List.of(1, 2, 3)), part = whole; Iterator<Integer> cursor = whole.iterator();
                whole.add(k);
                part = whole.subList(1, 3);
                cursor = whole.iterator();
                whole.set(1, k);
                see(part);
                see(cursor.next());

            AtomicInteger count = new AtomicInteger(); AtomicReference<List<Integer>> box = new AtomicReference<>(); List<Integer> expected;
                count.addAndGet(k);
                expected = List.of(k % 2); box.set(k % 3 == 0 ? expected : List.of(k % 2));
                see(count); see(box.compareAndSet(expected, null));

            Map<Integer, Integer> shared = new ConcurrentHashMap<>(2), old = new Hashtable<>(); Set<Integer> skip = new ConcurrentSkipListSet<>(Comparator.reverseOrder()); List<Integer> guarded = Collections.synchronizedList(new ArrayList<>());
                synchronized (guarded) { shared.put(k, k); old.put(k, k); skip.add(k); guarded.add(k); }
                shared.remove(k); old.remove(k);
                see(shared); see(old); see(skip); see(guarded);

            BlockingQueue<Integer> bounded = new LinkedBlockingQueue<>(2); Queue<Integer> lockFree = new ConcurrentLinkedQueue<>(); List<Integer> copied = new CopyOnWriteArrayList<>();
                lockFree.add(k); copied.add(k); bounded.put(k);
                see(lockFree.poll()); see(copied); see(bounded.take());

            Optional<Integer> last = Optional.empty(); StringBuilder log = new StringBuilder(); static String tag = "t";
                last = Optional.of(k).filter(n -> n > 9);
                log.append(tag).append(k);
                see(last == Optional.<Integer>empty()); see(last); see(log);

            enum Mode { A, B, C } Set<Mode> modes = EnumSet.noneOf(Mode.class); Map<Mode, Integer> times = new EnumMap<>(Mode.class);
                modes.add(Mode.values()[k % 3]); times.put(Mode.values()[k % 3], k % 2 == 0 ? null : k);
                see(modes); see(times);

            List<Runnable> later = new ArrayList<>(); Random dice = new Random(7); BitSet bits = new BitSet(); Exception failure;
                later.add(() -> see(k));
                later.forEach(Runnable::run);
                bits.set(k * 9); failure = new IllegalStateException("at " + k);
                see(dice.nextInt(9)); see(bits.size()); see(failure);

            class Kept { int[] a = {0}, b = a; int site() { return id(); } } Kept kept = new Kept();
                kept.a[0] = k; store("kept", kept);
                kept = stored("kept", kept); kept.a[0]++;
                see(kept.b[0]); see(kept.site()); see(stored("kept", kept) == kept);
            """.split("\n\n"))
            .map(text -> text.lines().toList())
            .map(lines -> new Idiom(lines.getFirst(), lines.subList(1, lines.size())))
            .toList();

    private JavaIdioms() {}
}
