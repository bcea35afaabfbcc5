package org.synclab.rpc.internal;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.synclab.protocol.Assumption;
import org.synclab.protocol.Review;
import org.synclab.rpc.Call;
import org.synclab.rpc.internal.RemoteCall.Reply;
import org.synclab.rpc.internal.RemoteCall.Request;
import org.synclab.rpc.internal.RemoteCall.Unknown;

/** Executes every request that comes, or under at-most-once only those that its reply table does not know. */
public final class Server extends ElectedServer {
    /** A client's latest call, with its result once that is known. */
    record Entry(int number, boolean done, int result) {}

    private static final Entry NO_ENTRY = new Entry(0, false, 0);
    private static final String TIDY = "tidy";
    private static final String EXPIRE = "expire ";

    /** One entry per client is enough: its next call shows that it will never want the last reply again. */
    private final Map<Integer, Entry> table = new TreeMap<>();

    /** For {@code read-at}: the clients for which the file is open. Only a cache, since a call names its block. */
    private final Set<Integer> descriptors = new TreeSet<>();

    @Override
    void serve(int client, Request request) {
        Call call = request.call();
        if (!options().is("semantics", "at-most-once")) {
            open(call);
            send(client, new Reply(call, execute(call)));
            return;
        }
        Entry last = table.getOrDefault(call.client(), NO_ENTRY);
        if (call.number() > last.number()) {
            last = mayRun(request) ? runAndLog(call) : new Entry(call.number(), false, 0);
            remember(call, last);
        }
        if (call.number() == last.number()) {
            send(client, last.done() ? new Reply(call, last.result()) : new Unknown(call));
        }
    }

    @Override
    protected void onRestart() {
        for (int client = 1; client <= options().integer("clients"); client++) {
            Entry logged = stored(key(client), NO_ENTRY);
            if (!logged.equals(NO_ENTRY)) {
                table.put(client, logged);
            }
        }
        super.onRestart();
    }

    @Override
    protected void onTimer(String name) {
        if (name.equals(TIDY)) {
            note("close", "closes its cached descriptors");
            descriptors.clear();
        } else if (name.startsWith(EXPIRE)) {
            int client = Integer.parseInt(name.substring(EXPIRE.length()));
            note("forget", "forgets the last call of client " + client);
            table.remove(client);
        } else {
            super.onTimer(name);
        }
    }

    private boolean mayRun(Request request) {
        if (request.firstTo() == id()) {
            return true;
        }
        note("doubt", request.call() + ": has another server run it already?");
        return options().is("doubt", "execute");
    }

    private Entry runAndLog(Call call) {
        String key = key(call.client());
        open(call);
        if (options().is("log", "atomic")) {
            return done(call, executeAndStore(call, key, result -> done(call, result)));
        }
        if (options().is("log", "intent")) {
            store(key, new Entry(call.number(), false, 0));
            note("intent", call + ": logged as begun");
        }
        Entry entry = done(call, execute(call));
        if (!options().is("log", "none")) {
            store(key, entry);
            note("log", call + ": logged as done");
        }
        return entry;
    }

    private void remember(Call call, Entry entry) {
        table.put(call.client(), entry);
        if (options().integer("expiry") > 0) {
            setBackgroundTimer(EXPIRE + call.client(), options().integer("expiry"));
        }
    }

    private void open(Call call) {
        if (options().is("service", "read-at") && descriptors.add(call.client())) {
            note("open", "opens the file for client " + call.client());
            if (descriptors.size() == 1) {
                setBackgroundTimer(TIDY, 2L * options().integer("timeout"));
            }
        }
    }

    private static Entry done(Call call, int result) {
        return new Entry(call.number(), true, result);
    }

    private static String key(int client) {
        return "client " + client;
    }

    @Override
    protected void review(Review review) {
        if (!options().is("semantics", "at-most-once") && !options().is("log", "none")) {
            review.warn("log", "the log has no effect, because only an at-most-once server keeps a reply table");
        }
        if (servers().size() > 1) {
            review.assume(Assumption.NO_PARTITIONS);
            review.assume(Assumption.ACCURATE_TIMEOUTS);
        }
        review.cost(2, 2);
    }
}
