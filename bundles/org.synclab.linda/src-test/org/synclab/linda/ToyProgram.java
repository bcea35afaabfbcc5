package org.synclab.linda;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A small program over one variable, x, and tuples of a tag and a bit. It is kept in a form of its own, so that the
 * {@link NaiveExplorer} shares nothing with the product, not even the parser.
 */
record ToyProgram(String wake, List<String> tuples, List<Toy> processes) {
    /** More tuples are a violation, which keeps the states finite. */
    static final int MOST_TUPLES = 3;

    enum Kind {
        OUT,
        IN,
        READ,
        INP,
        READP,
        /** Sets x by the number of matches, and the last of them. */
        IN_ALL,
        READ_ALL,
        /** Polls until an inAll finds something. */
        POLL_ALL,
        /** Polls until an inp succeeds. */
        POLL_IN,
        /** Polls until a readp succeeds. */
        POLL_READ,
        /** Polls until a readp fails. */
        SPIN,
        ENTER,
        LEAVE,
        DRAW,
        SLEEP,
        ASSERT;

        boolean polls() {
            return this == POLL_IN || this == POLL_READ || this == POLL_ALL || this == SPIN;
        }

        boolean findsAll() {
            return this == IN_ALL || this == READ_ALL || this == POLL_ALL;
        }

        boolean isStep() {
            return ordinal() <= LEAVE.ordinal();
        }
    }

    /**
     * One statement.
     *
     * @param tag a tuple's first field, as a capital if it is in the second space, or a section's name
     * @param field "0", "1", "x" or "x="; an out takes the last two alike
     * @param guarded whether it is skipped unless x is 1
     */
    record Line(Kind kind, String tag, String field, boolean guarded) {
        @Override
        public String toString() {
            String space = spaceOf(tag);
            String fields = "(\"" + tag.toLowerCase(Locale.ROOT) + "\", "
                    + (kind.findsAll() && field.equals("x") ? "_" : field) + ")";
            String operation = space + kind.name().toLowerCase(Locale.ROOT) + fields;
            String text = switch (kind) {
                case OUT -> operation.replace("=", "");
                case IN, READ -> operation;
                case INP, READP -> "if not " + operation + " { x := 1 - x }";
                case IN_ALL, READ_ALL ->
                    "all := " + space + (kind == Kind.IN_ALL ? "inAll" : "readAll") + fields
                            + " x := 0 if all != [] { x := (len(all) + all[len(all) - 1][1]) mod 2 }";
                case POLL_ALL -> "while len(" + space + "inAll" + fields + ") == 0 { sleep 1 }";
                case POLL_IN -> "while not " + space + "inp" + fields + " { sleep 1 }";
                case POLL_READ -> "while not " + space + "readp" + fields + " { sleep 1 }";
                case SPIN -> "while " + space + "readp" + fields + " { }";
                case ENTER -> tag.equals("critical") ? "critical {" : "section " + tag + " {";
                case LEAVE -> "}";
                case DRAW -> "x := random(0, 1)";
                case SLEEP -> "sleep random(0, 2)";
                case ASSERT -> "assert x == 0";
            };
            return guarded ? "if x == 1 { " + text + " }" : text;
        }
    }

    private static String spaceOf(String tag) {
        return tag.startsWith("A") ? "other." : "";
    }

    /** How often a process goes through its lines. */
    enum Rounds {
        ONCE,
        FOR_EVER,
        WHILE_ZERO
    }

    /** A process. One that loops has a step that is not guarded. */
    record Toy(boolean daemon, Rounds rounds, List<Line> lines) {}

    /** The same with each in and read that the mask selects replaced by a polling loop. */
    ToyProgram polling(long mask) {
        AtomicInteger next = new AtomicInteger();
        UnaryOperator<Line> polled = line ->
                (line.kind() == Kind.IN || line.kind() == Kind.READ) && (mask >> next.getAndIncrement() & 1) == 1
                        ? new Line(
                                line.kind() == Kind.IN ? Kind.POLL_IN : Kind.POLL_READ,
                                line.tag(),
                                line.field(),
                                line.guarded())
                        : line;
        return new ToyProgram(
                wake,
                tuples,
                processes.stream()
                        .map(toy -> new Toy(
                                toy.daemon(),
                                toy.rounds(),
                                toy.lines().stream().map(polled).toList()))
                        .toList());
    }

    static Arbitrary<ToyProgram> any() {
        return Combinators.combine(
                        Arbitraries.of("any", "fifo", "race"),
                        Arbitraries.of("a0", "a0", "a0", "a1", "b0", "A0", "A1")
                                .list()
                                .ofMaxSize(2),
                        toys().list().ofMinSize(2).ofMaxSize(4))
                .as(ToyProgram::new);
    }

    private static Arbitrary<Toy> toys() {
        return Combinators.combine(
                        Arbitraries.of(false, false, false, true),
                        Arbitraries.of(Rounds.ONCE, Rounds.ONCE, Rounds.FOR_EVER, Rounds.FOR_EVER, Rounds.WHILE_ZERO),
                        phrases().list().ofMinSize(1).ofMaxSize(2))
                .as((daemon, rounds, phrases) -> {
                    List<Line> lines = phrases.stream().flatMap(List::stream).toList();
                    boolean moves = lines.stream().anyMatch(line -> line.kind().isStep() && !line.guarded());
                    return new Toy(daemon, moves ? rounds : Rounds.ONCE, lines);
                });
    }

    /** A statement, perhaps in a section, perhaps between an in and an out, as in programs that go on for ever. */
    private static Arbitrary<List<Line>> phrases() {
        return Combinators.combine(lines(), Arbitraries.of("", "", "s", "critical"), Arbitraries.of("", "x", "0"))
                .as((line, section, lock) -> {
                    List<Line> lines = new ArrayList<>(List.of(line));
                    if (!section.isEmpty()) {
                        lines.addFirst(new Line(Kind.ENTER, section, "", false));
                        lines.addLast(new Line(Kind.LEAVE, section, "", false));
                    }
                    if (!lock.isEmpty()) {
                        lines.addFirst(new Line(Kind.IN, "a", lock, false));
                        lines.addLast(new Line(Kind.OUT, "a", lock, false));
                    }
                    return lines;
                });
    }

    private static Arbitrary<Line> lines() {
        return Combinators.combine(
                        Arbitraries.of(Kind.class).filter(kind -> kind != Kind.ENTER && kind != Kind.LEAVE),
                        Arbitraries.of("a", "a", "b", "A"),
                        Arbitraries.of("0", "1", "x", "x="),
                        Arbitraries.integers().between(0, 4).map(die -> die == 4))
                .as(Line::new);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("space { wake = \"" + wake + "\" }\n");
        text.append("space other\ninvariant few: count(_, _) + other.count(_, _) <= " + MOST_TUPLES + "\ninit {\n");
        tuples.forEach(tuple -> text.append(
                spaceOf(tuple) + "out(\"" + Character.toLowerCase(tuple.charAt(0)) + "\", " + tuple.charAt(1) + ")\n"));
        IntStream.range(0, processes.size()).forEach(i -> text.append("spawn p" + i + "()\n"));
        text.append("}\n");
        for (int i = 0; i < processes.size(); i++) {
            Toy toy = processes.get(i);
            String body = toy.lines().stream().map(Line::toString).collect(Collectors.joining("\n"));
            text.append((toy.daemon() ? "daemon " : "") + "process p" + i + "() { x := 0\n")
                    .append(
                            switch (toy.rounds()) {
                                case ONCE -> body;
                                case FOR_EVER -> "loop forever\n" + body + "\nend loop";
                                case WHILE_ZERO -> "while x == 0 {\n" + body + "\n}";
                            })
                    .append("\n}\n");
        }
        return text.toString();
    }
}
