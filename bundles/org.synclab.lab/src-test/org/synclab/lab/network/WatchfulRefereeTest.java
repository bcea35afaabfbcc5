package org.synclab.lab.network;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.synclab.lab.Catalog;
import org.synclab.lab.Expectations;
import org.synclab.lab.Lab;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;
import org.synclab.protocol.WatchfulReferee;

class WatchfulRefereeTest {
    private final Lab lab = new Lab(Catalog.fromClassPath().with(Twice.class));

    /** Numbers the messages downwards, so that their tags and their ages rank them differently. */
    @Kind(
            id = "watched",
            title = "Watched",
            figures = {"ends", "high"},
            promises = {"order", "count"})
    static final class Postman extends WatchfulReferee {
        private record Serial(int number) implements Message {}

        private int next = 2;
        private int inFlight;
        private boolean firstHasCome;

        @Override
        protected int sites() {
            return 2;
        }

        @Override
        protected void onStart() {
            if (random(0, 1) == 1) {
                count("high");
            }
        }

        @Override
        protected void onReport(int site, Message report) {}

        @Override
        protected Optional<Message> onSend(int from, int to, String type) {
            inFlight++;
            return Optional.of(new Serial(next--));
        }

        @Override
        protected void onReceive(int from, int to, Message tag) {
            inFlight--;
            firstHasCome |= tag.equals(new Serial(2));
            if (!firstHasCome) {
                violate("order", "the second came first");
            }
        }

        @Override
        protected void onLoss(int from, int to, Message tag) {
            inFlight--;
            firstHasCome = true;
        }

        @Override
        protected void onDuplicate(int from, int to, Message tag) {
            inFlight++;
        }

        @Override
        protected void onEnd() {
            count("ends");
            if (inFlight != 0) {
                violate("count", inFlight + " are unaccounted for");
            }
        }
    }

    @Solves(Postman.class)
    @Algorithm(id = "twice")
    static final class Twice extends Site {
        record Ping() implements Message {}

        @Override
        protected void onStart() {
            if (id() == 1) {
                send(2, new Ping());
                send(2, new Ping());
            }
        }

        @Override
        protected void onMessage(int from, Message message) {}
    }

    @Test
    void tagsTellEqualMessagesApart() {
        Expectations.assertMet(lab, """
                param FIFO = true
                algorithm "twice" { }
                network { fifo = FIFO }
                expect check: not violation and min(ends) == 1 and max(ends) == 1 and min(high) == 0 and max(high) == 1
                expect check with FIFO = false: violated(order) and min(ends) == 1
                """);
    }

    @Test
    void theFateOfEveryMessageIsHeard() {
        Expectations.assertMet(lab, """
                algorithm "twice" { }
                network { fifo = false  loss = 0.3  duplicate = 0.3  faults = 2  crashes = 1 }
                at 0 drop "Ping"
                expect check: not violated(count) and max(ends) == 1
                expect run seeds 1..30: not violated(count)
                """);
    }
}
