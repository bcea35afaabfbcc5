package org.synclab.rpc;

import org.synclab.protocol.Message;

/** What clients and servers tell the referee. */
sealed interface Deed extends Message {
    /** A client asks for its next {@link Call}, having last heard that result. */
    record Begin(int lastResult) implements Deed {}

    /** A server executes a call, with its cursor for that client, and gets the result. */
    record Execute(Call call, int cursor) implements Deed {}

    /** A client sends its call again. */
    record Retry() implements Deed {}

    /** A client accepts a result. */
    record Complete(int result) implements Deed {}

    /** A client ends its call with no result: a server does not know whether it ran, or else none has answered. */
    record Fail(boolean unknown) implements Deed {}
}
