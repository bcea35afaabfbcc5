package org.synclab.linda;

import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes small programs with several processes of a kind, and conditions about them. Many are wrong in some way. */
final class Crowds {
    /** These leave as many tuples as they found, so that a loop of them has finitely many states. */
    private static final List<String> BALANCED = List.of(
            "in(\"lock\") BODY out(\"lock\")",
            "in(\"lock\") critical { BODY } out(\"lock\")",
            "in(\"a\", x) BODY out(\"a\", 1 - x)",
            "in(\"a\", x=) BODY out(\"a\", x)",
            "in(\"a\", _) BODY out(\"a\", id mod 2)",
            "out(\"b\") BODY in(\"b\")",
            "out(\"b\") section s { in(\"b\") }",
            "while not inp(\"lock\") { sleep 1 } BODY out(\"lock\")",
            "if inp(\"a\", x) { BODY out(\"a\", x) }",
            "if not readp(\"lock\") { x := 1 - x }",
            "if not readp(\"a\", 1) { BODY }",
            "if readp(\"b\") { x := 1 }",
            "while readp(\"b\") { }",
            "while not readp(\"a\", x=) { sleep 1 }",
            "other.out(\"b\") BODY other.in(\"b\")",
            "r := other  r.out(\"b\") section s { r.in(\"b\") }",
            "if [other, spare][x].readp(\"b\") { x := 1 - x }",
            "x := len(other.readAll(\"b\")) mod 2",
            "x := len(readAll(\"b\")) mod 2",
            "all := inAll(\"a\", _) BODY for t in all { out(\"a\", t[1]) }",
            "while inAll(\"lock\") == [] { sleep 1 } BODY out(\"lock\")",
            "read(\"a\", x)",
            "section s { BODY }",
            "section t(x) { BODY }",
            "section s { } section t(x) { }",
            "critical(2) { BODY }",
            "critical { }",
            "spawn child() in(\"done\")",
            "eval(\"e\", f(x)) in(\"e\", x)",
            "eval(\"e\", f(0), f(x)) in(\"e\", _, x)");

    private static final List<String> LOCAL = List.of("x := random(0, 1)", "sleep random(1, 3) print id", "x := 1 - x");

    private static final List<String> ONCE = List.of(
            "out(\"a\", x)",
            "out(\"a\", random(0, 1))",
            "out(\"b\")",
            "out(\"lock\")",
            "out(\"seen\", x)",
            "in(\"a\", x)",
            "other.out(\"b\")",
            "rs := [other, spare]  rs[x].out(\"b\")",
            "other.eval(\"b\")",
            "out(\"seen\", len(other.inAll(\"b\")))",
            "out(\"seen\", len(inAll(\"b\")))",
            "in(\"b\")",
            "if inp(\"b\") { out(\"seen\", 1) }",
            "if not inp(\"a\", 1) { out(\"seen\", 0) }",
            "spawn child()");

    private static final List<String> ASSERTIONS = List.of(
            "assert x == 0",
            "assert count(\"lock\") > 0 or x == 0",
            "assert count(\"a\", _) > 0",
            "assert inside(s) < 2",
            "assert count(\"b\") != 1");

    private static final List<String> COUNTS = List.of(
            "count(\"lock\")",
            "count(\"b\")",
            "count(\"a\", 1)",
            "count(\"a\", _)",
            "count(\"seen\", 0)",
            "count(\"done\")",
            "other.count(\"b\")",
            "[other, spare][0].count(\"b\")",
            "inside(s)",
            "inside(s)",
            "inside(t(1))",
            "inside(critical)");

    private final Random random;

    Crowds(long seed) {
        // The first draws from neighbouring seeds are alike.
        random = new Random(new Random(seed).nextLong());
    }

    String program() {
        int kinds = 1 + random.nextInt(3);
        StringBuilder text = new StringBuilder(
                "space { wake = \"" + any("any", "fifo", "race") + "\" }\nspace other  space spare\ninit {\n");
        text.append(any("out(\"lock\")", "out(\"lock\")", "out(\"lock\") out(\"lock\")", ""))
                .append(any(" out(\"a\", 0)", " out(\"a\", 0) out(\"a\", 1)", " out(\"a\", random(0, 1))"));
        for (int kind = 0; kind < kinds; kind++) {
            int size = kinds == 1 ? 2 + random.nextInt(2) : kind == 0 ? 2 : 1;
            text.append("\nfor i := 1 to %d { spawn p%d(%s) }".formatted(size, kind, any("i", "i", "1")));
        }
        text.append("\n}\n");
        for (int kind = 0; kind < kinds; kind++) {
            text.append("%sprocess p%d(id) { x := %s\n%s\n}\n"
                    .formatted(any("", "", "", "daemon "), kind, any("0", "0", "id mod 2"), body()));
        }
        text.append("process child() { " + any("", "section s { }", "read(\"lock\")") + " out(\"done\") }\n");
        text.append("proc f(v) { " + any("", "read(\"a\", v)", "out(\"b\") in(\"b\")") + " return v }\n");
        text.append("process unused() { section s { } section t(0) { } critical { } }\n");
        for (int i = random.nextInt(4); i < 2; i++) {
            text.append("invariant i" + i + ": "
                    + any(condition(1), count() + " <= 2", condition(0) + " or " + condition(1)) + "\n");
        }
        return text.toString();
    }

    /** For {@code possible} or {@code finally}. */
    String probe() {
        return any(
                condition(0),
                condition(1) + " and " + condition(1),
                condition(0) + " and " + condition(0) + " and " + condition(0));
    }

    private String body() {
        String balanced = statements(() -> balanced(1));
        return switch (random.nextInt(8)) {
            case 0, 1 -> "loop forever\n" + balanced + "\nend loop";
            case 2 -> "while x == 0 {\n" + balanced + "\n}\n" + any(ONCE);
            case 3 -> any(ONCE) + "\nloop forever\n" + balanced + "\nend loop";
            default -> statements(() -> random.nextBoolean() ? any(ONCE) : balanced(1)) + "\n" + any(ONCE);
        };
    }

    private String statements(Supplier<String> statement) {
        return IntStream.rangeClosed(0, random.nextInt(2))
                .mapToObj(i -> statement.get())
                .collect(Collectors.joining("\n"));
    }

    private String balanced(int depth) {
        String steps = any(BALANCED).replace("BODY", depth > 0 && random.nextInt(3) == 0 ? balanced(depth - 1) : "");
        String local = random.nextInt(20) == 0 ? any(ASSERTIONS) : random.nextInt(5) == 0 ? any(LOCAL) : "";
        return steps + "\n" + local + "\n";
    }

    private String condition(int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(6)) {
            case 1 -> "not (" + condition(depth - 1) + ")";
            case 2 -> "(" + condition(depth - 1) + any(" and ", " or ") + condition(depth - 1) + ")";
            case 3 ->
                "(" + any("forall", "exists") + " v in 0..1: " + any("count(\"a\", v)", "inside(t(v))") + relation()
                        + "1)";
            default ->
                any(
                        count() + relation() + random.nextInt(3),
                        random.nextInt(3) + relation() + count(),
                        count() + relation() + count(),
                        count() + any(" + ", " + ", " - ") + count() + relation() + random.nextInt(3));
        };
    }

    private String count() {
        return any(COUNTS);
    }

    private String relation() {
        return any(" < ", " <= ", " > ", " >= ", " == ", " != ");
    }

    private String any(String... options) {
        return any(List.of(options));
    }

    private String any(List<String> options) {
        return options.get(random.nextInt(options.size()));
    }
}
