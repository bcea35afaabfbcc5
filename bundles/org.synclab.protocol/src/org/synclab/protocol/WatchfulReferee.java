package org.synclab.protocol;

import java.util.Optional;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;

/**
 * A referee that can also follow the messages between sites, hear of the end of a run, and draw its workload. Messages and the
 * end cost a check time, and only if the referee overrides {@link #onSend} or {@link #onEnd}.
 */
public abstract class WatchfulReferee extends Referee {
    /** Only the engine creates referees. */
    protected WatchfulReferee() {}

    /**
     * Called when a site sends a message to another.
     *
     * @param type the message's name, such as {@code Request}
     * @return a tag, which travels with the message unseen by any site. Of a message without one the referee hears no more.
     */
    protected Optional<Message> onSend(int from, int to, String type) {
        return Optional.empty();
    }

    /** Called when a tagged message arrives, before its receiver handles it. */
    protected void onReceive(int from, int to, Message tag) {}

    /** Called when a tagged message is lost, also to a cut link or a crashed receiver. */
    protected void onLoss(int from, int to, Message tag) {}

    /** Called when the network doubles a tagged message. Each of the two then arrives or is lost. */
    protected void onDuplicate(int from, int to, Message tag) {}

    /**
     * Called when nothing is left to do. A run that never ends does not get here, so state what must happen as a
     * {@linkplain #startWaiting wait}. It is called again if a crash or a background timer follows.
     */
    protected void onEnd() {}

    /** An int from min to max, both included: drawn from the seed in a run, and each in turn in a check. For {@link #onStart} only. */
    protected final int random(int min, int max) {
        if (max < min) {
            throw new IllegalArgumentException("random(" + min + ", " + max + ") has no value to draw");
        }
        return host().perform(new Effect.Draw(min, max)) instanceof Long drawn ? Math.toIntExact(drawn) : min;
    }

    /** Marks where a cut crosses the site's lifeline. The diagram joins each site's first such mark by a line, then the second, and so on. */
    protected final void cut(int site, String text) {
        mark(site, "cut", text);
    }

    @Override
    final void overhear(Input input) {
        switch (input) {
            case Input.Sent(int from, int to, String type) ->
                onSend(from, to, type)
                        .ifPresent(tag ->
                                host().perform(new Effect.Answer(host().codec().seal(tag))));
            case Input.Received(int from, int to, Payload tag) -> onReceive(from, to, (Message) tag.open());
            case Input.Lost(int from, int to, Payload tag) -> onLoss(from, to, (Message) tag.open());
            case Input.Doubled(int from, int to, Payload tag) -> onDuplicate(from, to, (Message) tag.open());
            case Input.End end -> onEnd();
            default -> super.overhear(input);
        }
    }
}
