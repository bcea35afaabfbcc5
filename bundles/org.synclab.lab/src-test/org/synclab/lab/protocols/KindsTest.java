package org.synclab.lab.protocols;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.synclab.engine.Watcher;
import org.synclab.engine.check.Answer;
import org.synclab.engine.check.Checker;
import org.synclab.engine.check.Query;
import org.synclab.lab.Catalog;
import org.synclab.lab.Expectations;
import org.synclab.lab.Experiment;
import org.synclab.lab.Lab;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.NetworkSite;
import org.synclab.protocol.Option;
import org.synclab.protocol.Referee;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;
import org.synclab.protocol.Span;

/** Any Java base class gives a protocol its words, and Java has the plain kind too. */
public class KindsTest {
    @Kind(id = "tally", title = "Tally", promises = "sum")
    @Option(name = "sites", types = Option.Type.INT, byDefault = "3", description = "")
    public static class Judge extends Referee {
        record Total(long value) implements Message {}

        @Override
        protected void onStart() {
            prompt(1, "wake", Span.of(0));
        }

        @Override
        protected void onReport(int site, Message report) {
            if (((Total) report).value() != 60) {
                violate("sum", "it is " + report);
            }
        }
    }

    /** Its own neighbours() must not collide with the API's. */
    @Solves(Judge.class)
    public abstract static class RingSite extends Site {
        private final RefereeLink referee = linkToReferee(verb -> onWake(weight(id()), 0.5));
        private final Set<Object> kept = new HashSet<>();
        private int passed;

        protected abstract void onWake(long own, double share);

        protected abstract long weight(int site);

        @Override
        protected void onStart() {
            passed = 100;
        }

        protected int neighbours() {
            return 1;
        }

        protected final void pass(Message message) {
            passed++;
            send(id() % sites() + 1, message);
        }

        protected final boolean swap(Object value) {
            boolean known = kept.contains(value);
            kept.clear();
            kept.add(value);
            return known;
        }

        protected final void decide(long total) {
            referee.report(new Judge.Total(total));
        }
    }

    @Algorithm(id = "idle")
    public static class Idle extends RingSite {
        @Override
        protected void onWake(long own, double share) {}

        @Override
        protected long weight(int site) {
            return 0;
        }

        @Override
        protected void onMessage(int from, Message message) {}
    }

    @Algorithm(id = "gossip")
    public static class Gossip extends NetworkSite {
        record News(String what) implements Message {}

        private boolean informed;

        @Override
        protected void onStart() {
            startWaiting();
        }

        @Override
        protected void onCue(Cue cue) {
            onMessage(0, new News(cue.verb() + cue.arguments()));
        }

        @Override
        protected void onMessage(int from, Message message) {
            if (!informed) {
                informed = true;
                stopWaiting();
                send(neighbours(), message);
            }
        }
    }

    private static final Lab LAB = new Lab(Catalog.fromClassPath().with(Idle.class, Gossip.class));

    @Test
    void aKindBringsItsOwnWords() {
        String scenario = """
    param EACH = 10
    protocol p solves "tally" {
      on start { }
      on wake(own, share) { assert share == 0.5;  pass(Sum(own)) }
      on Sum(n) { if self == 1 { decide(n) } else { pass(Sum(n + weight(self))) } }
    }
    proc weight(site) { return site * EACH }
    algorithm "p"
    expect check: not violation and finally(site(2).passed == 101)
    expect check with EACH = 11: violated(sum)
    """;
        Expectations.assertMet(LAB, scenario);
        assertThat(LAB.load(scenario).warnings()).isEmpty();
        assertThatThrownBy(() -> LAB.load(scenario.replace("weight", "mass")))
                .hasMessageContaining("needs a proc 'weight'");
    }

    @Test
    void javaHasThePlainKind() {
        Expectations.assertMet(LAB, """
    param EDGES = [(1, 2), (2, 3)]
    algorithm "gossip"  network { topology = EDGES }
    at 5 cast 3, 7
    expect check: not deadlock and not starvation and min(messages) == 4 and max(messages) == 4
    expect check with EDGES = [(2, 3)]: deadlock
    expect run: site(1).informed
    """);
    }

    /** A stamp that has moved would no longer be found there. */
    @Test
    void aStampInABaseClassHashTableKeepsItsNumber() {
        Experiment experiment = LAB.load("""
                protocol p solves "tally" {
                  var c := stamp(0)  var rounds := 0

                  on wake(own, share) { pass(Ball(0)) }
                  on Ball(n) {
                    if self == 1 {
                      rounds := min(rounds + 1, 300)
                      assert(not swap((c, 0)) or rounds < 300)
                      c := c + 1
                      swap((c, 0))
                    }
                    pass(Ball(0))
                  }
                }
                proc weight(site) { return 0 }
                algorithm "p" { sites = 2 }
                """);

        assertThat(Checker.check(experiment.model(), Query.builder().build(), Watcher.NONE)
                        .hasViolation())
                .isEqualTo(Answer.YES);
    }
}
