import org.synclab.mutex.MutexSite;
import org.synclab.protocol.Message;

/** Your solution. As it stands, every site walks in without asking. */
public class KEntry extends MutexSite {
    record Request(int stamp) implements Message {}

    record Reply() implements Message {}

    private final int k = options().integer("k");

    /** This site wants to enter. Use broadcast(message) to ask, and call enter() once it may. */
    @Override
    protected void onRequest() {
        enter();
    }

    /** A message has arrived. isWaiting() and isInside() say where this site stands. */
    @Override
    protected void onMessage(int from, Message message) {
        if (message instanceof Request(int stamp)) {
            send(from, new Reply());
        }
    }

    /** This site has left the critical section. */
    @Override
    protected void onRelease() {}
}
