package org.synclab.lab.network;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.lab.Catalog;
import org.synclab.lab.Lab;

/** Java may print a stamp that grows for ever, but gets no pass if the text can decide something. */
class StampTextTest {
    /** Two sites pass a ball for ever, and tick whenever they get it. Only the number 40 makes any of them go wrong. */
    private static final String TICKER = """
            import java.util.*;
            import org.synclab.protocol.*;

            public class Ticker extends NetworkSite {
                record Ball(LogicalTime time) implements Message {}
                static class Pen { void write(String text) {} }
                static class Spy extends Pen { void write(String text) { assert !text.equals("40"); } }
                class Label { public String toString() { return "<" + clock + ">"; } }

                LogicalTime clock = LogicalTime.ZERO;
                String kept = "";

                protected void onStart() { if (id() == 1) send(2, new Ball(clock)); }

                protected void onMessage(int from, Message message) {
                    clock = clock.max(((Ball) message).time()).next();
                    print("at " + clock);
                    %s
                    send(from, new Ball(clock));
                }

                void log(String text) { System.out.println(id() + ": " + text); }
                static void logf(String format, Object... parts) { System.err.printf(format, parts); }
                void peek(String text, int times) { if (times > 0) peek(text, times - 1); else assert !text.equals("40"); }
                String describe() { return "clock " + clock; }
                boolean tell() { print(describe()); return id() > 0; }
                void fill(StringBuilder text) { text.append(clock); }
            }
            """;

    private final Lab lab = new Lab(Catalog.fromClassPath());

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            System.out.println(message); System.out.println(List.of(clock, new Label()));
            note("got " + message); note("got", id() == 1 ? clock.toString() : "nothing");
            print(String.format("%s of %d", clock, id())); print("%s".formatted(describe()));
            log("got " + message + " at " + clock);
            logf("%s, %s%n", clock, describe());
            String line = "at "; for (int i = 0; i < 2; i++) line += clock; print(line);
            var text = new StringBuilder("" + clock); text.append(' ').append(message); print(text.toString());
            List.of(clock).forEach(time -> print(Arrays.toString(new Object[] {time})));
            if (tell() && kept.equals("other")) throw new Error();
            """)
    void printingItIsNoObstacle(String statements) throws IOException {
        Findings findings = check(statements, "");

        assertThat(findings.hasViolation()).isEqualTo(Answer.NO);
        assertThat(findings.reductions()).containsExactly("normalised stamps");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            assert !clock.toString().equals("40");
            String line = "" + clock; print(line); assert !line.equals("40");
            switch (String.valueOf(clock)) { case "40" -> throw new Error(); default -> {} }
            assert !describe().endsWith("40");
            assert !new Label().toString().contains("40");
            assert !message.toString().contains("40");
            kept = "" + clock; boolean is = kept.equals("40"); kept = ""; assert !is;
            assert !List.of("40").contains("" + clock);
            peek("" + clock, 2);
            Pen pen = new Spy(); pen.write("" + clock);
            var text = new StringBuilder(); var alias = text; alias.append(' ').append(clock); assert text.indexOf("40") < 0;
            var text = new StringBuilder(); fill(text); assert text.indexOf("40") < 0;
            String[] parts = {"" + clock}; print(Arrays.toString(parts)); assert !parts[0].equals("40");
            assert Optional.of(clock).map(Object::toString).filter("40"::equals).isEmpty();
            assert Optional.of(clock).map(time -> "" + time).filter("40"::equals).isEmpty();
            String line = "" + clock; Runnable later = () -> { assert !line.equals("40"); }; later.run();
            try { throw new Exception("" + clock); } catch (Exception caught) { assert !caught.getMessage().equals("40"); }
            print(String.format("%" + clock + "$s", new Object[39]));
            """)
    void readingItIsFollowedOnRealNumbers(String statements) throws IOException {
        assertThat(check(statements, "").hasViolation()).isEqualTo(Answer.YES);
    }

    @Test
    void theTimelineMayWaitForANoteThatIsNamedAfterIt() throws IOException {
        Findings findings = check("note(\"\" + clock);", "at 0 crash 2 after \"41\"");

        assertThat(findings.anyEnd()).as("the crash stops the ball").isTrue();
    }

    /** Twenty keys with one hash code would be ordered by their addresses, and the handler be called not deterministic. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HashSet<Ball>              | new Ball(clock) | true
            HashSet<Message>           | new Ball(clock) | true
            HashSet<List<LogicalTime>> | List.of(clock)  | true
            LinkedHashSet<Ball>        | new Ball(clock) | false
            HashSet<LogicalTime>       | clock           | false
            """)
    void manyStampsInATableAreCheckedOrElseRefusedByName(String table, String key, boolean refused) throws IOException {
        String statements = "seen.add(" + key + "); if (seen.size() < 20) send(from, new Ball(clock)); }" + " final "
                + table + " seen = new " + table + "(); void unused(int from) {";

        if (refused) {
            assertThatThrownBy(() -> check(statements, ""))
                    .hasMessageContainingAll("keys hold stamps", "LinkedHash kind");
        } else {
            assertThat(check(statements, "").hasViolation()).isEqualTo(Answer.NO);
        }
    }

    private Findings check(String statements, String more) throws IOException {
        Files.writeString(folder.resolve("Ticker.java"), TICKER.formatted(statements));
        Path scenario = Files.writeString(
                folder.resolve("ticker.scenario"), "algorithm \"Ticker.java\" { sites = 2 }\n" + more);
        // The simulations and the hunt would get to 40 too.
        return Checker.check(
                lab.load(scenario, Map.of()).model(),
                Query.builder().diagnoses(false).maxStates(3_000).build(),
                Watcher.NONE);
    }
}
