package org.synclab.protocol;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.protocol.spi.Codec;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Host;
import org.synclab.protocol.spi.Hosting;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;
import org.synclab.protocol.spi.Urgency;

/**
 * One site of a distributed algorithm: a deterministic machine that reacts to one input at a time.
 *
 * <p>Its state is its fields. They may hold primitives, strings, enums, records, plain classes, lambdas, arrays,
 * and the JDK's collections and atomics. A check keeps all that Java can tell about them, such as what they share.
 * Nothing may be kept in a static field. A site touches no
 * thread, clock or socket, so the same class is simulated, stepped, checked and run live.
 *
 * <p>Field initializers may call {@link #id}, {@link #sites}, {@link #others} and {@link #options}. Everything else is
 * an effect, and belongs in a handler. A crash may fall between any two effects.
 */
public abstract class Site {
    private final Host host = Hosting.attach(this::handle);
    private @Nullable Consumer<String> prompts;
    private @Nullable RefereeLink link;

    /** Only the engine creates sites. */
    protected Site() {}

    /** Called once, before anything else. */
    protected void onStart() {}

    /**
     * Called on a new instance after a crash; only what was {@linkplain #store stored} is left. By default it calls
     * {@link #onStart}.
     */
    protected void onRestart() {
        onStart();
    }

    /** Called when a message arrives. */
    protected abstract void onMessage(int from, Message message);

    /** Called when a timer fires. */
    protected void onTimer(String name) {}

    /** Called on a spare instance of the first site of this class when a scenario is loaded, to judge its options. */
    protected void review(Review review) {}

    /** This site's number, from 1. */
    protected final int id() {
        return host.id();
    }

    /** How many sites there are. */
    protected final int sites() {
        return host.sites();
    }

    /** Every site but this one, in order. */
    protected final List<Integer> others() {
        return IntStream.rangeClosed(1, sites())
                .filter(site -> site != id())
                .boxed()
                .toList();
    }

    /** The scenario's options. */
    protected final Options options() {
        return host.setting().options();
    }

    /** Sends a copy of the message. One to this site itself is handled right after this handler, and is not counted. */
    protected final void send(int to, Message message) {
        send(to, host.codec().seal(given(message, "a message")));
    }

    /** Sends the message to each of these sites. */
    protected final void send(Iterable<Integer> recipients, Message message) {
        Payload payload = host.codec().seal(given(message, "a message"));
        for (int to : recipients) {
            send(to, payload);
        }
    }

    /** Sends the message to every other site. */
    protected final void broadcast(Message message) {
        send(others(), message);
    }

    /** Sets a timer, replacing one of that name. In a check it may fire at any moment. */
    protected final void setTimer(String name, long delay) {
        setTimer(name, delay, Urgency.ORDINARY);
    }

    /**
     * Sets a timer for a failure detector. Where {@linkplain Assumption#ACCURATE_TIMEOUTS timeouts are accurate}, it fires only
     * while no message is in flight. Elsewhere it is like any other.
     */
    protected final void setPatientTimer(String name, long delay) {
        setTimer(name, delay, Urgency.PATIENT);
    }

    /** Sets a timer that neither keeps a run alive nor hides a deadlock. */
    protected final void setBackgroundTimer(String name, long delay) {
        setTimer(name, delay, Urgency.BACKGROUND);
    }

    /** Cancels that timer, if it is set. */
    protected final void cancelTimer(String name) {
        host.perform(new Effect.CancelTimer(given(name, "a timer's name")));
    }

    /** An int from min to max, both included: drawn from the seed in a run, and each in turn in a check. */
    protected final int random(int min, int max) {
        if (max < min) {
            throw new IllegalArgumentException("random(" + min + ", " + max + ") has no value to draw");
        }
        return Math.toIntExact((Long) Objects.requireNonNull(host.perform(new Effect.Draw(min, max))));
    }

    /** Writes a copy of the value where it survives a crash. */
    protected final void store(String key, Object value) {
        host.perform(new Effect.Store(given(key, "a key"), host.codec().seal(given(value, "a stored value"), this)));
    }

    /** A copy of what was last {@linkplain #store stored} under that key, or else the fallback. */
    @SuppressWarnings("unchecked") // The caller knows what it stored.
    protected final <T> T stored(String key, T fallback) {
        return host.perform(new Effect.Load(given(key, "a key"))) instanceof Payload value
                ? (T) value.open(this)
                : fallback;
    }

    /** Marks a named event in the diagram. A timeline can crash the site {@code after} it. */
    protected final void note(String name) {
        note(name, name);
    }

    /** Marks a named event, with a longer text. */
    protected final void note(String name, String text) {
        host.perform(new Effect.Note(given(name, "a note's name"), String.valueOf(text)));
    }

    /** Adds a line to the run's output. */
    protected final void print(String line) {
        host.perform(new Effect.Print(String.valueOf(line)));
    }

    /**
     * Opens the line to the referee. A kind's base class calls this in a field initializer; a second call fails.
     *
     * @param onPrompt takes the verb of each {@linkplain Referee#prompt prompt}
     */
    protected final RefereeLink linkToReferee(Consumer<String> onPrompt) {
        if (prompts != null) {
            throw new IllegalStateException("only the base class of a kind of problem can talk to its referee");
        }
        prompts = onPrompt;
        return link = new RefereeLink(host);
    }

    final Host host() {
        return host;
    }

    private void send(int to, Payload payload) {
        if (to < 1 || to > sites()) {
            throw new IllegalArgumentException(
                    "cannot send " + payload + " to site " + to + ": the sites are 1 to " + sites());
        }
        host.perform(new Effect.Send(to, payload));
    }

    private void setTimer(String name, long delay, Urgency urgency) {
        if (delay < 0) {
            throw new IllegalArgumentException("a timer's delay cannot be negative, but is " + delay);
        }
        host.perform(new Effect.SetTimer(given(name, "a timer's name"), Span.of(delay), urgency));
    }

    /** Students' code is compiled without null analysis, and a null must fail in their line and not in the engine. */
    private static <T> T given(T argument, String what) {
        return Objects.requireNonNull(argument, () -> what + " cannot be null");
    }

    private void handle(Input input) {
        if ((input instanceof Input.Start || input instanceof Input.Restarted) && link instanceof RefereeLink known) {
            known.prepare();
        }
        switch (input) {
            case Input.Deliver(int from, Payload message) -> onMessage(from, (Message) message.open());
            case Input.Prompt(String verb) ->
                Objects.requireNonNull(prompts, "the site has no link to its referee")
                        .accept(verb);
            case Input.Timeout(String name) -> onTimer(Codec.literal(name));
            case Input.Start start -> onStart();
            case Input.Restarted restarted -> onRestart();
            case Input.Inspect(Review review) -> review(review);
            default -> throw new IllegalArgumentException(input + " is not for a site");
        }
    }
}
