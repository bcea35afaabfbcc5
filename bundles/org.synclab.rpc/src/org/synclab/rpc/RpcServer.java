package org.synclab.rpc;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * A server or a backup. The lab owns the service: the server only decides when to {@link #execute} a call and what to
 * tell the client. A crash may fall between executing, {@linkplain #store storing} and sending.
 */
@Solves(RpcReferee.class)
public abstract class RpcServer extends Site {
    private final RefereeLink referee = linkToReferee(verb -> {});

    /** For {@code read-next}: the last block read for each client. It is in memory, so a crash loses it. */
    private final Map<Integer, Integer> cursors = new TreeMap<>();

    /** Only the engine creates sites. */
    protected RpcServer() {}

    /** The sites of the server and its backups, in order. */
    protected final List<Integer> servers() {
        return RpcReferee.servers(options());
    }

    /** Runs the call on the service and returns its result. This is the event {@code "execute"}. */
    protected final int execute(Call call) {
        if (Service.of(options()) != Service.READ_NEXT) {
            return referee.use(new Deed.Execute(call, 0), Integer.class);
        }
        Integer open = cursors.get(call.client());
        int cursor = open == null ? stored(cursorKey(call), 0) : open;
        int block = referee.use(new Deed.Execute(call, cursor), Integer.class);
        cursors.put(call.client(), block);
        return block;
    }

    /**
     * Executes the call and stores a log entry in one transaction, which no crash can split. The service offers this
     * only where the scenario says {@code log = "atomic"}; elsewhere it is a violation.
     *
     * @param entry makes the value to store from the call's result
     * @return the call's result
     */
    protected final int executeAndStore(Call call, String key, IntFunction<Object> entry) {
        if (!options().is("log", "atomic")) {
            throw new IllegalStateException("executeAndStore needs a service with transactions: log = \"atomic\"");
        }
        int[] result = new int[1];
        referee.jointly(() -> {
            result[0] = execute(call);
            store(key, entry.apply(result[0]));
            if (Service.of(options()) == Service.READ_NEXT) {
                store(cursorKey(call), result[0]);
            }
        });
        return result[0];
    }

    private static String cursorKey(Call call) {
        return "cursor of client " + call.client();
    }
}
