import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.rpc.Call;
import org.synclab.rpc.RpcClient;
import org.synclab.rpc.RpcServer;

/** Your solution. As it stands, a call runs again whenever its request arrives again. */
@Algorithm(id = "AtMostOnce", roles = {AtMostOnce.Client.class, AtMostOnce.Server.class})
public class AtMostOnce {
    record Request(Call call) implements Message {}

    record Reply(Call call, int result) implements Message {}

    public static class Client extends RpcClient {
        private int triesLeft;

        /** There is a new call to make. It must end in complete(result), giveUp() or endUnknown(). */
        @Override
        protected void onCall(Call call) {
            triesLeft = options().integer("tries");
            ask();
        }

        @Override
        protected void onMessage(int from, Message message) {
            // A reply may be late, and belong to a call that has ended.
            if (message instanceof Reply(Call call, int result) && awaits(call)) {
                cancelTimer("timeout");
                complete(result);
            }
        }

        @Override
        protected void onTimer(String name) {
            if (triesLeft == 0) {
                giveUp();
            } else {
                markRetry();
                ask();
            }
        }

        private void ask() {
            triesLeft--;
            send(SERVER, new Request(call()));
            setTimer("timeout", options().integer("timeout"));
        }
    }

    public static class Server extends RpcServer {
        @Override
        protected void onMessage(int from, Message message) {
            if (message instanceof Request(Call call)) {
                send(from, new Reply(call, execute(call)));
            }
        }
    }
}
