package org.synclab.network.internal;

import java.util.List;
import org.synclab.engine.Step;
import org.synclab.network.Fault;
import org.synclab.network.Verbs;
import org.synclab.protocol.spi.Urgency;

/** What can happen next in a network world. */
sealed interface NetworkStep extends Step {
    /** A message is delivered, lost or doubled. */
    record Carry(Net net, String verb, Envelope envelope) implements NetworkStep {
        @Override
        public String actor() {
            return net.protocol.name(envelope.to());
        }

        @Override
        public String peer() {
            return net.protocol.name(envelope.from());
        }

        @Override
        public Object subject() {
            return envelope.message();
        }

        @Override
        public int rank() {
            return net.links.rank(envelope);
        }

        @Override
        public int party() {
            return net.party(
                    net.stampsShift ? List.of(envelope.from(), envelope.to(), envelope.type()) : envelope.plain());
        }

        /** Losses end some time, unless every message is lost. Then a loss is what the message is owed. */
        @Override
        public Fairness fairness() {
            return switch (verb) {
                case Verbs.LOSE -> net.settings.loss() < 1 ? Fairness.FINITE : Fairness.OWED;
                case Verbs.DUPLICATE -> Fairness.OPTIONAL;
                default -> Fairness.OWED;
            };
        }

        @Override
        public String describe() {
            String action = verb.equals(Verbs.DELIVER) ? "Deliver " : verb.equals(Verbs.LOSE) ? "Drop " : "Double ";
            return action + subject() + " from " + peer() + " to " + actor()
                    + (verb.equals(Verbs.DELIVER) ? outlook() : "");
        }

        private String outlook() {
            String obstacle = net.obstacle(envelope);
            return obstacle.isEmpty() ? net.outlook(envelope.to(), envelope.input()) : " (lost, as " + obstacle + ")";
        }
    }

    /** A timer fires, the referee has a site act, or a site restarts. */
    record Ring(Net net, Alarm alarm) implements NetworkStep {
        @Override
        public String verb() {
            return alarm.verb();
        }

        @Override
        public String actor() {
            return net.protocol.name(alarm.site());
        }

        @Override
        public Object subject() {
            return alarm.name();
        }

        @Override
        public int party() {
            return net.party(alarm);
        }

        /** A background timer hides no starvation, just as it hides no deadlock. */
        @Override
        public Fairness fairness() {
            return alarm.urgency() == Urgency.OPTIONAL || alarm.urgency() == Urgency.BACKGROUND && net.mayRest()
                    ? Fairness.OPTIONAL
                    : Fairness.OWED;
        }

        @Override
        public String describe() {
            if (verb().equals(Verbs.RESTART)) {
                return "Restart " + actor();
            }
            return verb().equals(Verbs.TIMER)
                    ? "Fire the timer " + alarm.name() + " of " + actor() + net.outlook(alarm.site(), alarm.input())
                    : "Let " + (actor().isEmpty() ? "a site" : actor()) + " " + alarm.name();
        }
    }

    /** A site crashes, though no line of the timeline says so. */
    record Crash(Net net, int site) implements NetworkStep {
        @Override
        public String verb() {
            return Verbs.CRASH;
        }

        @Override
        public String actor() {
            return net.protocol.name(site);
        }

        @Override
        public Object subject() {
            return "";
        }

        @Override
        public int party() {
            return 0;
        }

        @Override
        public Fairness fairness() {
            return Fairness.FINITE;
        }

        @Override
        public String describe() {
            return "Crash " + actor();
        }
    }

    /** Nobody asks, and nothing changes. */
    record Idle() implements NetworkStep {
        @Override
        public String verb() {
            return Verbs.IDLE;
        }

        @Override
        public String actor() {
            return "";
        }

        @Override
        public Object subject() {
            return "";
        }

        @Override
        public int party() {
            return 0;
        }

        @Override
        public Fairness fairness() {
            return Fairness.OPTIONAL;
        }

        @Override
        public String describe() {
            return "Let nobody ask";
        }
    }

    /** The timeline's next fault happens. */
    record Inject(Net net, Fault fault) implements NetworkStep {
        @Override
        public String verb() {
            return Verbs.FAULT;
        }

        @Override
        public String actor() {
            return "";
        }

        @Override
        public Object subject() {
            return fault;
        }

        @Override
        public int party() {
            return 0;
        }

        @Override
        public boolean comesFirst() {
            return true;
        }

        @Override
        public String describe() {
            return switch (fault) {
                case Fault.Crash crash ->
                    "Crash " + net.protocol.name(crash.site())
                            + (crash.after().isEmpty() ? "" : " after its next " + crash.after());
                case Fault.Restart restart -> "Restart " + net.protocol.name(restart.site());
                case Fault.Drop drop -> "Drop the next " + drop.type() + " that is sent";
                case Fault.Heal heal -> "Heal the network";
                default -> "Split the network: " + fault;
            };
        }
    }
}
