package org.synclab.live.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Outside;
import org.synclab.network.Protocol;
import org.synclab.protocol.Span;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.trace.Choice;

/** One step of a real site: on its own until it uses the shared resource, or else by a ruling from the start. */
final class LiveStep implements Outside {
    private final LiveSite site;
    private final Deque<Payload> toSelf = new ArrayDeque<>();
    private final List<Integer> marks = new ArrayList<>();
    private final List<String> draws = new ArrayList<>();
    private final @Nullable Choice choice;
    private Note.@Nullable Ruling ruling;
    private @Nullable RuntimeException trouble;

    LiveStep(LiveSite site, Choice choice) {
        this.site = site;
        this.choice = choice;
    }

    LiveStep(LiveSite site, Note.Ruling ruling) {
        this.site = site;
        this.ruling = ruling;
        choice = null;
    }

    /** Why a site and its counterpart in the engine can come to differ. */
    static String differs(Protocol protocol, int site) {
        return protocol.name(site) + " did not act the same when its step was replayed, so "
                + protocol.role(site).name() + " is not deterministic";
    }

    void take(Input input) throws InterruptedException {
        try {
            site.machine.handle(input, this);
            while (!toSelf.isEmpty()) {
                site.machine.handle(new Input.Deliver(site.id, toSelf.remove()), this);
            }
        } catch (HandlerFailure | Outside.Halt cutShort) {
            // The engine meets the same failure or crash when it takes this step, and reports it.
        }
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (trouble instanceof RuntimeException failure) {
            throw failure;
        }
        if (!(ruling instanceof Note.Ruling followed)) {
            site.host.report(new Note.Report(site.id, soFar(), marks, false));
        } else if (!followed.outcomes().stream()
                .map(Note.Outcome::mark)
                .toList()
                .equals(marks)) {
            throw new IllegalStateException(differs(site.host.model.protocol(), site.id));
        }
    }

    @Override
    public @Nullable Object perform(Effect effect) {
        try {
            if (ruling == null && effect instanceof Effect.Use) {
                ruling = site.ask(soFar(), List.copyOf(marks));
            }
            return carryOut(effect, answerTo(effect));
        } catch (InterruptedException over) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException failure) {
            // It is no fault of the handler, which must not see it.
            trouble = failure;
        }
        throw Outside.Halt.NOW;
    }

    private Choice soFar() {
        return Objects.requireNonNull(choice).withDraws(draws);
    }

    private String answerTo(Effect effect) {
        int index = marks.size();
        if (ruling instanceof Note.Ruling given) {
            if (index == given.outcomes().size() && given.crashes()) {
                throw Outside.Halt.NOW;
            }
            marks.add(Note.Outcome.markOf(effect));
            if (index >= given.outcomes().size() || given.outcomes().get(index).mark() != marks.getLast()) {
                throw Outside.Halt.NOW;
            }
            return given.outcomes().get(index).answer();
        }
        if (index > site.host.model.protocol().maxEffects()) {
            throw Outside.Halt.NOW;
        }
        marks.add(Note.Outcome.markOf(effect));
        if (effect instanceof Effect.Draw(long min, long max)) {
            draws.add(Long.toString(site.dice.draw(min, max)));
            return draws.getLast();
        }
        return "";
    }

    private @Nullable Object carryOut(Effect effect, String answer) {
        switch (effect) {
            case Effect.Send(int to, Payload message) when to == site.id -> toSelf.add(message);
            case Effect.Send(int to, Payload message)
            when !answer.equals(Note.Outcome.DROPPED) -> site.send(to, message);
            case Effect.SetTimer timer -> {
                Span delay = timer.delay();
                site.setTimer(timer.name(), site.dice.draw(delay.min(), delay.max()));
            }
            case Effect.CancelTimer(String name) -> site.cancelTimer(name);
            case Effect.Store(String key, Payload value) -> site.disk.put(key, value);
            case Effect.Load(String key) -> {
                return site.disk.get(key);
            }
            case Effect.Draw draw -> {
                return Long.valueOf(answer);
            }
            case Effect.Use use -> {
                return site.host.wire.decode(answer);
            }
            default -> {
                // Reports, notes and output take effect in the engine's world alone.
            }
        }
        return null;
    }
}
