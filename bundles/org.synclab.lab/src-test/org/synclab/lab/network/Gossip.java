package org.synclab.lab.network;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.lab.Catalog;
import org.synclab.lab.Expectations;
import org.synclab.lab.Lab;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Referee;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;
import org.synclab.protocol.Span;

/** A kind of problem that the product knows nothing of: site 1 is told some news, and every site must hear it once. */
final class Gossip {
    private Gossip() {}

    record Heard(int news) implements Message {}

    @Kind(id = "gossip", title = "Gossip", figures = "heard", unit = "heard", verbs = "tell", promises = "once")
    @Option(name = "sites", types = Option.Type.INT, byDefault = "2", min = 1, description = "How many.")
    static final class Judge extends Referee {
        private final BitSet heard = new BitSet();

        @Override
        protected void onStart() {
            script().forEach(cue -> promptAt(cue.site(), "tell", cue.time()));
            if (script().isEmpty()) {
                prompt(1, "tell", Span.NONE);
            }
            IntStream.rangeClosed(1, sites()).forEach(site -> startWaiting(site, "listen"));
        }

        @Override
        protected void onReport(int site, Message report) {
            if (heard.get(site)) {
                violate("once", name(site) + " heard it twice");
            }
            heard.set(site);
            count("heard");
            stopWaiting(site, "hear");
        }
    }

    @Solves(Judge.class)
    abstract static class Gossiper extends Site {
        private final RefereeLink link = linkToReferee(verb -> onTell());

        abstract void onTell();

        final void hear() {
            link.report(new Heard(1));
        }

        final void together(Runnable effects) {
            link.jointly(effects);
        }
    }

    record News() implements Message {}

    record Ack() implements Message {}

    @Algorithm(
            id = "shout",
            assumes = {Assumption.NO_LOSS, Assumption.NO_DUPLICATES})
    static final class Shout extends Gossiper {
        @Override
        void onTell() {
            hear();
            broadcast(new News());
        }

        @Override
        protected void onMessage(int from, Message message) {
            hear();
        }
    }

    /** Repeats itself until acknowledged, and remembers on disk that it has heard. */
    @Algorithm(id = "insist")
    @Option(name = "patient", types = Option.Type.BOOL, byDefault = "true", description = "Whether the timer is.")
    @Option(
            name = "joined",
            types = Option.Type.BOOL,
            byDefault = "false",
            description = "Whether hearing and storing are one.")
    static final class Insist extends Gossiper {
        private final SortedSet<Integer> unanswered = new TreeSet<>();
        private int tries;

        @Override
        void onTell() {
            hear();
            unanswered.addAll(others());
            onTimer("again");
        }

        @Override
        protected void onTimer(String name) {
            if (!unanswered.isEmpty() && tries++ < 3) {
                send(unanswered, new News());
                if (options().flag("patient")) {
                    setPatientTimer("again", 50);
                } else {
                    setTimer("again", 50);
                }
            }
        }

        @Override
        protected void onMessage(int from, Message message) {
            if (message instanceof Ack) {
                unanswered.remove(from);
                if (unanswered.isEmpty()) {
                    cancelTimer("again");
                }
                return;
            }
            Runnable hearAndStore = () -> {
                hear();
                store("heard", true);
            };
            if (!stored("heard", false)) {
                together(options().flag("joined") ? hearAndStore : () -> {});
            }
            if (!stored("heard", false)) {
                hearAndStore.run();
            }
            send(from, new Ack());
        }
    }

    record Count(int number) implements Message {}

    /** Sends numbers to site 2, by way of itself, and never tells it the news; a heartbeat goes on for ever. */
    @Algorithm(id = "count")
    static final class Counting extends Gossiper {
        private final List<Integer> got = new ArrayList<>();

        @Override
        void onTell() {
            hear();
            send(id(), new Count(random(1, 2)));
        }

        @Override
        protected void onStart() {
            setBackgroundTimer("beat", 100);
        }

        @Override
        protected void onTimer(String name) {
            onStart();
        }

        @Override
        protected void onMessage(int from, Message message) {
            if (from == id()) {
                send(2, message);
                send(2, new Count(3));
            } else {
                got.add(((Count) message).number());
            }
        }
    }

    /** Goes on after whatever stops it, as a careful programmer's cleanup does. */
    @Algorithm(id = "tidy")
    static final class Tidy extends Gossiper {
        @Override
        void onTell() {
            try {
                send(2, new Count(random(1, 2)));
            } finally {
                send(2, new News());
            }
            hear();
        }

        @Override
        protected void onMessage(int from, Message message) {
            if (message instanceof News) {
                hear();
            }
        }
    }

    /** Does what no algorithm should. */
    @Algorithm(id = "sin")
    @Option(
            name = "sin",
            choices = {"throw", "chance", "static", "chatter", "stranger", "cast", "storm"},
            byDefault = "\"throw\"",
            description = "Which.")
    static final class Sinner extends Gossiper {
        private static final List<Integer> LEDGER = Collections.synchronizedList(new ArrayList<>());

        @Override
        void onTell() {
            switch (options().text("sin")) {
                case "throw" -> List.of(1).get(2);
                case "chance" -> send(2, new Count(new Random().nextInt()));
                case "static" -> LEDGER.add(id());
                case "chatter" -> send(id(), new News());
                case "cast" -> send(2, (Ack) (Message) new News());
                case "storm" -> send(2, new Ack());
                default -> send(7, new News());
            }
        }

        @Override
        protected void onMessage(int from, Message message) {
            send(from, message);
            if (message instanceof Ack) {
                send(from, message);
            }
        }
    }

    static final Lab LAB =
            new Lab(Catalog.fromClassPath().with(Shout.class, Insist.class, Counting.class, Tidy.class, Sinner.class));

    /** Asserts that a scenario has expectations, and that all hold. */
    static void assertHolds(String scenario) {
        Expectations.assertMet(LAB, scenario);
    }
}
