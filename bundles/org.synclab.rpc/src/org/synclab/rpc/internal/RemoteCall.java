package org.synclab.rpc.internal;

import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.rpc.Call;

/** The protocol between {@link Client} and {@link Server}. */
@Algorithm(
        id = "rpc",
        events = {"intent", "log", "forget", "doubt", "open", "close", "election", "elected"},
        title = "Remote procedure call",
        description = "A client sends a call and, unless the semantics is \"maybe\", repeats it until an answer comes."
                + " Under \"at-most-once\" the server answers a repeat from its reply table. Backups elect a new"
                + " server by the bully algorithm, which assumes that a server silent for too long has crashed.",
        cost = "2 messages per call when nothing fails",
        roles = {Server.class, Client.class})
@Option(
        name = "expiry",
        types = Type.INT,
        byDefault = "0",
        description = "If above 0, the server forgets a client's last call after that time, which is not safe.")
@Option(
        name = "patience",
        types = Type.INT,
        byDefault = "max(1, timeout / 2)",
        min = 1,
        description = "How long a backup waits for another server before it takes that one for dead.")
@Option(
        name = "doubt",
        choices = {"execute", "refuse"},
        byDefault = "\"execute\"",
        description = "What an at-most-once server does with a call that another server may have run.")
public final class RemoteCall {
    /** Stands for all servers, when a client does not know which one serves. */
    static final int ANY_SERVER = 0;

    /** Carries a call, and says which server its first try went to. */
    record Request(Call call, int firstTo) implements Message {}

    record Reply(Call call, int result) implements Message {}

    /** The server cannot tell whether the call has run, and will not run it now. */
    record Unknown(Call call) implements Message {}

    private RemoteCall() {}
}
