package org.synclab.rpc;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Options;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;

/** Hands calls to the clients, owns the service, and judges every execution and every reply. */
@Kind(
        id = "rpc",
        title = "Remote calls",
        figures = {
            "calls",
            "retries",
            "executions",
            "duplicates",
            "changes",
            "replies",
            "wrongReplies",
            "failures",
            "unknowns"
        },
        unit = "calls",
        optional = RpcReferee.CALL,
        events = {"call", "retry", "execute", "repeat", "unknown", "give up", "wrong reply"},
        promises = {RpcReferee.AT_MOST_ONCE, RpcReferee.GENUINE})
@Option(
        name = "semantics",
        choices = {"maybe", "at-least-once", "at-most-once"},
        byDefault = "\"at-most-once\"",
        description = "What is promised. Under \"at-most-once\", running a call twice is a violation.")
@Option(
        name = "log",
        choices = {"none", "after", "intent", "atomic"},
        byDefault = "\"none\"",
        description = "What a server writes to disk: nothing, the result after executing, its intent before"
                + " executing too, or the result in one transaction with the execution.")
@Option(
        name = "service",
        choices = {"counter", "clock", "read-next", "read-at", "set-if"},
        byDefault = "\"counter\"",
        description = "What a call does: add 1, read the time, read the block after the server's cursor, read a given"
                + " block, or add 1 if the value is still the one expected.")
@Option(
        name = "clients",
        types = Type.INT,
        byDefault = "1",
        min = 1,
        max = 100_000,
        description = "How many clients there are.")
@Option(
        name = "calls",
        types = Type.INT,
        byDefault = "1",
        description = "How many calls each client makes, one after another.")
@Option(
        name = "tries",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        description = "How often a client sends a call before it gives up.")
@Option(
        name = "timeout",
        types = Type.INT,
        byDefault = "50",
        min = 1,
        description = "How long a client waits for an answer to each try.")
@Option(
        name = "backups",
        types = Type.INT,
        byDefault = "0",
        max = 100,
        description = "How many spare servers there are. Site 1 is the server; backups and then clients follow.")
@Option(name = "think", types = Type.DURATION, byDefault = "0", description = "The time before each call.")
final class RpcReferee extends Referee {
    static final String AT_MOST_ONCE = "atMostOnce";
    static final String GENUINE = "genuine";
    static final String CALL = "call";

    private int serviceState;

    // By client. Only the first two may affect what onUse answers.
    private final int[] begun = new int[options().integer("clients") + 1];
    private final Map<Integer, BitSet> executed = new TreeMap<>();
    private final int[] unreadBlocks = new int[begun.length];

    /** For each call in progress, the results that its client may rightly be told. */
    private final Map<Integer, Set<Integer>> rightResults = new TreeMap<>();

    static List<Integer> servers(Options options) {
        return IntStream.rangeClosed(1, 1 + options.integer("backups")).boxed().toList();
    }

    @Override
    protected int sites() {
        return 1 + options().integer("backups") + options().integer("clients");
    }

    @Override
    protected String name(int site) {
        if (isClient(site)) {
            return "client " + client(site);
        }
        return options().integer("backups") == 0 ? "server" : "server " + site;
    }

    @Override
    protected Class<? extends Site> role(int site) {
        return isClient(site) ? RpcClient.class : RpcServer.class;
    }

    @Override
    protected void onStart() {
        IntStream.rangeClosed(1, sites()).forEach(this::promptNextCall);
    }

    @Override
    protected Object onUse(int site, Message request) {
        return switch (request) {
            case Deed.Begin(int lastResult) -> begin(site, lastResult);
            case Deed.Execute(Call call, int cursor) -> execute(site, call, cursor);
            default -> super.onUse(site, request);
        };
    }

    @Override
    protected void onReport(int site, Message report) {
        switch (report) {
            case Deed.Complete(int result) -> complete(site, result);
            case Deed.Fail(boolean unknown) -> {
                fail(site);
                if (unknown) {
                    count("unknowns");
                }
                stopWaiting(site, unknown ? "unknown" : "give up");
                promptNextCall(site);
            }
            default -> {
                count("retries");
                mark(site, "retry", currentCall(site) + ": sent again");
            }
        }
    }

    @Override
    protected void onCrash(int site) {
        if (rightResults.containsKey(client(site))) {
            fail(site);
        }
    }

    @Override
    protected void onRestart(int site) {
        promptNextCall(site);
    }

    private Call begin(int site, int lastResult) {
        int client = client(site);
        int number = ++begun[client];
        rightResults.put(client, new TreeSet<>());
        count("calls");
        startWaiting(site, CALL);
        return new Call(client, number, service().argument(number, lastResult));
    }

    private int execute(int site, Call call, int cursor) {
        int client = call.client();
        if (client < 1 || client >= begun.length || call.number() < 1 || call.number() > begun[client]) {
            violate(GENUINE, name(site) + " executed " + call + ", which nobody has made");
            return 0;
        }
        Service.Execution execution = service().execute(serviceState, call.argument(), cursor);
        serviceState = execution.state();
        BitSet ran = executed.computeIfAbsent(client, key -> new BitSet());
        boolean repeat = ran.get(call.number());
        ran.set(call.number());

        Set<Integer> right = rightResults.get(client);
        if (right != null && call.number() == begun[client] && isRight(call, execution, repeat)) {
            right.add(execution.result());
        }
        count("executions");
        if (execution.changes()) {
            count("changes");
        }
        mark(site, "execute", call + ": " + execution.words());
        if (repeat) {
            mark(site, "repeat", call + ": has run before");
            count("duplicates");
            if (options().is("semantics", "at-most-once")) {
                violate(AT_MOST_ONCE, call + " ran twice, the second time at " + name(site));
            }
        }
        return execution.result();
    }

    /** Whether the client could have got this result if every call ran at most once and nothing was forgotten. */
    private boolean isRight(Call call, Service.Execution execution, boolean repeat) {
        if (service() == Service.READ_NEXT) {
            // Call n reads block n, but each failed call may have left the cursor where it was.
            int behind = call.number() - execution.result();
            return 0 <= behind && behind <= unreadBlocks[call.client()];
        }
        return !(repeat && execution.changes());
    }

    private void complete(int site, int result) {
        int client = client(site);
        Set<Integer> right = Objects.requireNonNull(rightResults.remove(client));
        count("replies");
        stopWaiting(site, "return " + result);
        if (!right.contains(result)) {
            count("wrongReplies");
            mark(site, "wrong reply", currentCall(site) + ": " + result + " is the wrong result");
        }
        BitSet ran = executed.get(client);
        if (ran == null || !ran.get(begun[client])) {
            violate(GENUINE, currentCall(site) + " returned " + result + ", but has never run");
        } else {
            promptNextCall(site);
        }
    }

    private void fail(int site) {
        rightResults.remove(client(site));
        count("failures");
        if (service() == Service.READ_NEXT) {
            unreadBlocks[client(site)]++;
        }
    }

    private void promptNextCall(int site) {
        if (isClient(site) && begun[client(site)] < options().integer("calls")) {
            prompt(site, CALL, options().span("think"));
        }
    }

    private Call currentCall(int site) {
        return new Call(client(site), begun[client(site)], 0);
    }

    private Service service() {
        return Service.of(options());
    }

    private boolean isClient(int site) {
        return client(site) >= 1;
    }

    private int client(int site) {
        return site - 1 - options().integer("backups");
    }
}
