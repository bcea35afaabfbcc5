package org.synclab.rpc.internal;

import java.util.List;
import org.synclab.protocol.Message;
import org.synclab.rpc.Call;
import org.synclab.rpc.RpcClient;
import org.synclab.rpc.internal.RemoteCall.Reply;
import org.synclab.rpc.internal.RemoteCall.Request;
import org.synclab.rpc.internal.RemoteCall.Unknown;

/** Sends a call until an answer comes or its tries are used up. After a silence it asks all servers. */
public final class Client extends RpcClient {
    private static final String TIMEOUT = "timeout";

    private int server = SERVER;
    private int firstTo;
    private int triesLeft;

    @Override
    protected void onCall(Call call) {
        triesLeft = options().is("semantics", "maybe") ? 1 : options().integer("tries");
        firstTo = server;
        tryCall();
    }

    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Reply(Call call, int result) && awaits(call)) {
            answeredBy(from);
            complete(result);
        } else if (message instanceof Unknown(Call call) && awaits(call)) {
            answeredBy(from);
            endUnknown();
        }
    }

    @Override
    protected void onTimer(String name) {
        if (servers().size() > 1) {
            server = RemoteCall.ANY_SERVER;
        }
        if (triesLeft == 0) {
            giveUp();
        } else {
            markRetry();
            tryCall();
        }
    }

    private void tryCall() {
        triesLeft--;
        send(server == RemoteCall.ANY_SERVER ? servers() : List.of(server), new Request(call(), firstTo));
        setTimer(TIMEOUT, options().integer("timeout"));
    }

    private void answeredBy(int from) {
        server = from;
        triesLeft = 0;
        cancelTimer(TIMEOUT);
    }
}
