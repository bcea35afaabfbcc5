package org.synclab.lab.network;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes small scenarios with protocols that make no sense. Each has the vars x and y, which stay below 3. */
final class Protocols {
    private final SplittableRandom random;
    private final boolean mutex;
    private final int sites;

    Protocols(long seed, int mostSites) {
        random = new SplittableRandom(seed);
        mutex = chance(25);
        sites = random.nextInt(2, mostSites + 1);
    }

    /** Many deliveries change only their site, and in a way that depends on their order. */
    String withQuietHandlers() {
        String round = chance(15)
                ? "on Token { " + guarded(pick("y := 1", "x := 0", "")) + " send Token to self mod sites + 1 }"
                : "";
        return scenario(
                random.nextInt(1, 3),
                (chance(25) ? "on Late if x == " + random.nextInt(3) + " { y := 2 }" : "on Late { y := (y + x) mod 3 }")
                        + "\n" + round,
                "send A(self) to others " + (chance(50) && sites == 2 ? "send A(0) to others " : "")
                        + (round.isEmpty() ? "" : "if self == 1 { send Token to 2 } "),
                "v := self",
                this::quietStatement,
                "y");
    }

    /** Stamps are raised by each site's fuel or, if endless, for ever. */
    String withStamps(boolean endless) {
        return scenario(
                endless ? 1 : random.nextInt(3, 7),
                "var c := stamp(" + pick("0", "0", "0", "0", "3") + ") var s := stamp(0) durable var kept := stamp(0)\n"
                        + "on Late { s := kept }\n"
                        + "on Tick { " + (endless ? "if true { " : "if fuel > 0 { fuel := fuel - 1 ")
                        + "c := c + 1  v := c  j := self " + pick("", "", stampStatement())
                        + pick(
                                " send Tick to self mod sites + 1",
                                " send Tick to self mod sites + 1",
                                " setTimer(\"tick\", 1)")
                        + " } }",
                "if self == 1 { send Tick to 2 } " + pick("", "send A(c) to others "),
                "v := c",
                this::stampStatement,
                "c");
    }

    private String scenario(
            int fuel, String more, String start, String value, Supplier<String> statement, String sent) {
        Supplier<String> body = () -> IntStream.range(0, random.nextInt(1, 3))
                .mapToObj(i -> (chance(30) ? guarded(common(sent)) : statement.get()))
                .collect(Collectors.joining("\n    "));
        String text = """
                protocol p %s {
                  var x := 0  var y := 0  var fuel := %d  durable var d := 0
                  %s
                  %s
                  on start { %s %s j := self
                    %s }
                  on A(v) from j { %s }
                  on Own { %s j := self
                    %s }
                  on timer("t") { %s j := self
                    %s }
                  on timer("tick") { send Tick to self }
                  on restart { x := d }
                  %s
                }
                algorithm "p" { sites = %d }
                network { %s }
                %s
                %s
                """.formatted(
                        mutex ? "solves \"mutex\"" : "",
                        fuel,
                        more,
                        chance(45) ? "waiting while " + condition("") : "",
                        start,
                        value,
                        chance(50) ? common(sent) : "",
                        body.get(),
                        value,
                        statement.get(),
                        value,
                        body.get(),
                        mutex
                                ? "on request { " + spend("send A(" + sent + ") to others")
                                        + " }\n  on release { y := 0 }\n  when isWaiting() and " + condition("")
                                        + " { enter() }"
                                : "",
                        sites,
                        network(),
                        timeline(),
                        chance(30) ? "invariant i: not (" + condition("site(1).") + " and " + property() + ")" : "");
        return text.contains("on Tick") ? text : text.replace("on timer(\"tick\") { send Tick to self }", "");
    }

    private String quietStatement() {
        return pick(
                "x := (x + v) mod 3",
                "x := (2 * x + v) mod 3",
                "x := v mod 3",
                "y := j mod 3",
                "y := (2 * y + x + 1) mod 3",
                "y := x",
                "note(\"n\", x)",
                "print(y)");
    }

    private String stampStatement() {
        String test = pick(
                "v < c",
                "v == c",
                "s < v",
                "s + 1 < c",
                "s + 1 == c",
                "c == s + 2",
                "v + 1 < c",
                "c == s + 4",
                "c > s + 3",
                "c == stamp(4)",
                "s == stamp(0)",
                "(s, self) < (v, j)",
                "kept + 1 == c");
        return pick(
                "c := max(c, v)",
                "s := v",
                "s := min(s, v)",
                "if s < c { s := s + 1 }",
                "if " + test + " { " + pick("s := c", "s := stamp(0)", "s := stamp(2)", "kept := s") + " }",
                "if " + test + " { x := (x + 1) mod 3 }",
                "if " + test + " { y := 1 } else { y := 2 }",
                "if " + test + " { x := 2 }",
                "if " + test + " { " + spend("send A(s) to others") + " }");
    }

    private String common(String sent) {
        return pick(
                spend("send A(" + sent + ") to j"),
                spend("send A(" + sent + ") to self mod sites + 1"),
                spend("send Late to others"),
                spend("send Own to self"),
                spend("setTimer(\"t\", 5)"),
                spend("setPatientTimer(\"t\", 5)"),
                spend("setBackgroundTimer(\"t\", 5)"),
                "cancelTimer(\"t\")",
                "x := random(0, 1)",
                "d := y",
                "assert(" + condition("") + " or " + condition("") + " or fuel > 0)");
    }

    private String network() {
        return (chance(30) ? "fifo = false " : "")
                + (chance(10) ? "crashes = 1 " + pick("restarts = true ", "") : "")
                + (chance(50) ? "timeouts = \"accurate\" " : "")
                + (chance(25)
                        ? pick("loss = 0.1", "duplicate = 0.1") + " faults = " + pick("1", "1", "2", "\"any\"")
                        : "");
    }

    private String timeline() {
        return chance(25)
                ? pick(
                        "at 1 crash 1",
                        "at 1 crash 2  at 2 restart 2",
                        "at 0 crash 2 after \"A\"",
                        "at 1 drop \"A\"",
                        "at 1 cut 1 -> 2",
                        "at 1 cut 1 -> 2  at 2 heal")
                : "";
    }

    private String property() {
        return chance(20) ? "inflight(\"A\") == " + random.nextInt(2) : condition("site(2).");
    }

    private String condition(String site) {
        return site + pick("x", "y") + pick(" == ", " == ", " != ") + random.nextInt(3);
    }

    private String guarded(String statement) {
        return "if " + condition("") + " { " + statement + " }";
    }

    private static String spend(String statement) {
        return "if fuel > 0 { fuel := fuel - 1  " + statement + " }";
    }

    private String pick(String... options) {
        return List.of(options).get(random.nextInt(options.length));
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }
}
