package org.synclab.lab.network;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.LogicalTime;
import org.synclab.protocol.Message;
import org.synclab.protocol.NetworkSite;

/** Two sites pass a ball for ever, and tick whenever they get it. */
final class Clocks {
    private Clocks() {}

    record Ball() implements Message {}

    @Algorithm(id = "printer")
    static class Printer extends NetworkSite {
        private final Set<LogicalTime> latest = new HashSet<>();
        LogicalTime clock = LogicalTime.ZERO;

        @Override
        protected void onStart() {
            send(id() == 1 ? others() : List.of(), new Ball());
        }

        @Override
        protected void onMessage(int from, Message message) {
            latest.remove(clock);
            clock = clock.next();
            latest.add(clock);
            look();
            send(from, message);
        }

        void look() {
            print("at " + clock);
        }
    }

    @Algorithm(id = "reader")
    static final class Reader extends Printer {
        @Override
        void look() {
            super.look();
            if (clock.toString().equals("300")) {
                throw new IllegalStateException("it reads the number");
            }
        }
    }
}
