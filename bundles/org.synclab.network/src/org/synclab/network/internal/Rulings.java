package org.synclab.network.internal;

import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Progress;
import org.synclab.engine.Violation;
import org.synclab.network.HandlerFailure;
import org.synclab.network.Outside;
import org.synclab.network.Verbs;
import org.synclab.protocol.Span;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Urgency;
import org.synclab.trace.About;
import org.synclab.trace.EventKind;
import org.synclab.trace.Sentence;

/** Runs the referee, and carries out what it decides. */
final class Rulings implements Outside {
    private final Net net;
    private final Activation activation;
    private final List<String> optional;
    private final boolean watchesMessages;
    private final boolean watchesEnd;
    private @Nullable Payload answer;
    private boolean starting;

    /** Makes the input that says what has become of a tagged message. */
    interface News {
        Input of(int from, int to, Payload tag);
    }

    Rulings(Net net, Activation activation) {
        this.net = net;
        this.activation = activation;
        optional = List.of(net.protocol.kind().optional());
        watchesMessages = net.protocol.role(0).watchesMessages();
        watchesEnd = net.protocol.role(0).watchesEnd();
    }

    /** The tag for a message that is being sent. */
    @Nullable
    Payload tagOf(int from, int to, String type) {
        return watchesMessages ? tell(new Input.Sent(from, to, type)) : null;
    }

    void follow(Envelope envelope, News news) {
        if (envelope.tag() instanceof Payload tag) {
            tell(news.of(envelope.from(), envelope.to(), tag));
        }
    }

    void afterStep() {
        if (watchesEnd && net.isOver()) {
            tell(new Input.End());
        }
    }

    /** Gives the referee an input, and returns its answer to a use. */
    @Nullable
    Payload tell(Input input) {
        answer = null;
        starting = input instanceof Input.Start;

        try {
            if (net.failure == null) {
                net.machines[0].handle(input, this);
            }
        } catch (HandlerFailure failure) {
            net.cutShort = true;
            net.fail(0, Violation.ERROR, failure.sentence());
        }
        return answer;
    }

    @Override
    public @Nullable Object perform(Effect effect) {
        if (net.skipsRest()) {
            return null;
        }
        switch ((Effect.OfReferee) effect) {
            case Effect.Count count -> net.journal.count(count.figure());
            case Effect.Prompt prompt -> prompt(prompt);
            case Effect.Wait(int site, String event) -> {
                net.statuses.set(site, net.statuses.get(site).waiting(event));
                happened(EventKind.WAIT, site, event, event);
            }
            case Effect.Resume(int site, String event) -> {
                serve(site);
                happened(EventKind.RESUME, site, event, event);
            }
            case Effect.Enter(int site, String section) -> {
                serve(site);
                net.statuses.set(site, net.statuses.get(site).inside(section));
                net.event(EventKind.ENTER, site, section, section);
                activation.after(site, "enter");
            }
            case Effect.Leave(int site) -> {
                String section = net.statuses.get(site).section();
                net.statuses.set(site, net.statuses.get(site).inside(""));
                net.event(EventKind.LEAVE, site, section, section);
                activation.after(site, "leave");
            }
            case Effect.Mark(int site, String name, String text) ->
                happened(EventKind.NOTE, site, name, About.read(text));
            case Effect.Violate(String promise, String reason) ->
                net.fail(activation.site(), promise, Sentence.of(reason));
            case Effect.Watch(int site) -> activation.watch(site);
            case Effect.Answer(Payload value) -> answer = value;
            case Effect.Draw(long min, long max) -> {
                // Within a site's step, a live run would take the draw for one of the site's.
                if (starting) {
                    return net.chooser.draw(min, max);
                }
                net.fail(0, Violation.ERROR, Sentence.of("a referee may call random only in onStart"));
            }
        }
        return null;
    }

    private void prompt(Effect.Prompt prompt) {
        Span time = prompt.time();
        if (prompt.site() == Effect.Prompt.ANY_SITE) {
            net.set(new Alarm(prompt.site(), Verbs.PROMPT, prompt.verb(), Urgency.PATIENT, time), 0);
        } else if (!net.statuses.get(prompt.site()).crashed()) {
            Urgency urgency =
                    !prompt.absolute() && optional.contains(prompt.verb()) ? Urgency.OPTIONAL : Urgency.ORDINARY;
            net.set(
                    new Alarm(prompt.site(), Verbs.PROMPT, prompt.verb(), urgency, Span.NONE),
                    prompt.absolute() ? time.min() : net.agenda.after(time.min(), time.max()));
        }
    }

    private void serve(int site) {
        net.statuses.set(site, net.statuses.get(site).waiting(""));
        net.journal.progress(site, Progress.SERVED);
    }

    private void happened(EventKind kind, int site, String name, Object text) {
        net.event(kind, site, name, text);
        activation.after(site, name);
    }
}
