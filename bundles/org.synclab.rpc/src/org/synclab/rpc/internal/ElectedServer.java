package org.synclab.rpc.internal;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.synclab.protocol.Message;
import org.synclab.rpc.RpcServer;
import org.synclab.rpc.internal.RemoteCall.Request;

/**
 * Decides which server serves, by the bully algorithm: the highest one alive.
 *
 * <p>A client asks the backups only when the leader has been silent, so that is when they check on it. The timers are
 * patient, which is the election's assumption: whoever does not answer in time has crashed.
 */
abstract class ElectedServer extends RpcServer {
    record Ping() implements Message {}

    record Pong() implements Message {}

    record Election() implements Message {}

    record Answer() implements Message {}

    record Coordinator() implements Message {}

    /** What a server is waiting for. */
    enum Awaiting {
        NOTHING,
        PONG,
        ANSWER,
        COORDINATOR
    }

    private static final String PATIENCE = "patience";
    private static final int NOBODY = 0;

    private int leader = NOBODY;
    private Awaiting awaiting = Awaiting.NOTHING;

    /** Each client's latest request, kept in case this server is about to win. */
    private final SortedMap<Integer, Request> held = new TreeMap<>();

    /** Called for a request that reaches the leader. */
    abstract void serve(int client, Request request);

    @Override
    protected void onStart() {
        leader = 1;
    }

    @Override
    protected void onRestart() {
        if (servers().size() == 1) {
            leader = id();
        } else {
            callElection();
        }
    }

    @Override
    protected void onMessage(int from, Message message) {
        switch (message) {
            case Request request when leader == id() -> serve(from, request);
            case Request request -> {
                held.merge(from, request, (a, b) -> a.call().number() > b.call().number() ? a : b);
                if (awaiting == Awaiting.NOTHING) {
                    send(leader, new Ping());
                    await(Awaiting.PONG, 1);
                }
            }
            case Ping ping when leader == id() -> send(from, new Pong());
            case Pong pong when awaiting == Awaiting.PONG -> follow(from);
            case Election election -> {
                send(from, new Answer());
                if (leader != NOBODY) {
                    callElection();
                }
            }
            case Answer answer when awaiting == Awaiting.ANSWER -> await(Awaiting.COORDINATOR, 3);
            case Coordinator coordinator when from < id() -> callElection();
            case Coordinator coordinator -> follow(from);
            default -> {} // It comes too late to matter.
        }
    }

    @Override
    protected void onTimer(String name) {
        if (awaiting == Awaiting.ANSWER) {
            win();
        } else {
            callElection();
        }
    }

    private void callElection() {
        note("election", "calls an election");
        leader = NOBODY;
        List<Integer> higher = servers().subList(id(), servers().size());
        if (higher.isEmpty()) {
            win();
        } else {
            send(higher, new Election());
            await(Awaiting.ANSWER, 1);
        }
    }

    private void win() {
        SortedMap<Integer, Request> requests = new TreeMap<>(held);
        follow(id());
        note("elected", "is the new server");
        send(servers().subList(0, id() - 1), new Coordinator());
        requests.forEach(this::serve);
    }

    private void follow(int site) {
        leader = site;
        awaiting = Awaiting.NOTHING;
        held.clear();
        cancelTimer(PATIENCE);
    }

    private void await(Awaiting what, long rounds) {
        awaiting = what;
        setPatientTimer(PATIENCE, rounds * options().integer("patience"));
    }
}
