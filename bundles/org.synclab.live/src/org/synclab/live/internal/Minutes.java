package org.synclab.live.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.live.internal.Note.Occasion;
import org.synclab.network.Witness;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;

/** Takes down what the sites do in one step of the engine's world, as rulings for the real ones. */
final class Minutes implements Witness {
    private final List<Note.Ruling> rulings = new ArrayList<>();
    private final BitSet down = new BitSet();
    private boolean dropping;

    @Override
    public void began(int site, Input input) {
        Occasion occasion = input instanceof Input.Start
                ? Occasion.START
                : input instanceof Input.Restarted ? Occasion.RESTART : Occasion.TAKEN;
        down.clear(site);
        rulings.add(new Note.Ruling(site, occasion, new ArrayList<>(), false));
    }

    @Override
    public void dropped() {
        dropping = true;
    }

    @Override
    public void performed(Effect effect, @Nullable Object answer) {
        String text = switch (answer) {
            case Long drawn -> drawn.toString();
            case Payload payload when effect instanceof Effect.Use -> Wire.encode(payload);
            case null, default -> dropping ? Note.Outcome.DROPPED : "";
        };
        dropping = false;
        rulings.getLast().outcomes().add(new Note.Outcome(Note.Outcome.markOf(effect), text));
    }

    @Override
    public void crashed(int site) {
        down.set(site);
        if (!rulings.isEmpty() && rulings.getLast().site() == site) {
            Note.Ruling running = rulings.removeLast();
            rulings.add(new Note.Ruling(site, running.occasion(), running.outcomes(), true));
        } else {
            rulings.add(new Note.Ruling(site, Occasion.CRASH, List.of(), true));
        }
    }

    boolean isDown(int site) {
        return down.get(site);
    }

    /** The rulings since the last call. */
    List<Note.Ruling> drain() {
        List<Note.Ruling> drained = List.copyOf(rulings);
        rulings.clear();
        return drained;
    }
}
