package org.synclab.rpc;

import java.util.List;
import org.synclab.protocol.RefereeLink;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

/**
 * A client. The lab hands it one {@link Call} at a time, which it ends with {@link #complete}, {@link #giveUp} or
 * {@link #endUnknown}. A call that never ends is a deadlock.
 */
@Solves(RpcReferee.class)
public abstract class RpcClient extends Site {
    /** The site that serves at the start. */
    protected static final int SERVER = 1;

    private static final Call NO_CALL = new Call(0, 0, 0);

    private final RefereeLink referee = linkToReferee(verb -> begin());
    private Call call = NO_CALL;
    private int lastResult;

    /** Only the engine creates sites. */
    protected RpcClient() {}

    /** Called when there is a new call to make. The one before it has ended. */
    protected abstract void onCall(Call call);

    /** The sites of the server and its backups, in order. */
    protected final List<Integer> servers() {
        return RpcReferee.servers(options());
    }

    /** Whether a call is in progress. */
    protected final boolean isCalling() {
        return !call.equals(NO_CALL);
    }

    /** Whether that call is the one in progress, and not one that has ended. */
    protected final boolean awaits(Call other) {
        return isCalling() && call.equals(other);
    }

    /** The call in progress. It is a violation if there is none. */
    protected final Call call() {
        requireCall();
        return call;
    }

    /** Marks the event {@code "retry"} and counts it. Sending the call again is up to the caller. */
    protected final void markRetry() {
        requireCall();
        referee.report(new Deed.Retry());
    }

    /** Ends the call with the result that a server sent. */
    protected final void complete(int result) {
        if (Service.of(options()) == Service.SET_IF) {
            lastResult = result;
        }
        end(new Deed.Complete(result));
    }

    /** Ends the call as a failure, because no answer came. */
    protected final void giveUp() {
        end(new Deed.Fail(false));
    }

    /** Ends the call as a failure, because a server says that it cannot tell whether the call ran. */
    protected final void endUnknown() {
        end(new Deed.Fail(true));
    }

    private void begin() {
        call = referee.use(new Deed.Begin(lastResult), Call.class);
        onCall(call);
    }

    private void end(Deed how) {
        requireCall();
        call = NO_CALL;
        referee.report(how);
    }

    private void requireCall() {
        if (!isCalling()) {
            throw new IllegalStateException(
                    "the client has no call in progress; a late reply or timer must be ignored");
        }
    }
}
