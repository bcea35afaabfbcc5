package org.synclab.protocol;

import java.util.List;
import java.util.function.BiConsumer;
import org.synclab.protocol.spi.Effect;
import org.synclab.protocol.spi.Host;
import org.synclab.protocol.spi.Hosting;
import org.synclab.protocol.spi.Input;
import org.synclab.protocol.spi.Payload;

/**
 * Poses a kind of problem and judges the answer: it is the workload and the monitor, apart from any algorithm.
 *
 * <p>It prompts sites to act, hears their reports, counts figures and reports violations. Like a {@link Site} it is a
 * deterministic machine whose fields are part of the checked state, so it should keep no more than it needs. A subclass
 * has a {@link Kind} annotation and declares the {@link Option}s that all algorithms of the kind share.
 */
public abstract class Referee {
    private final Host host = Hosting.attach(this::handle);

    /** Only the engine creates referees. */
    protected Referee() {}

    /** How many sites there are. By default the option {@code sites} says. Must depend on the options alone. */
    protected int sites() {
        return options().integer("sites");
    }

    /** A name for the site that no other site has. The scenario's {@code names}, if it gives any, take its place. */
    protected String name(int site) {
        List<String> given = host.setting().names();
        return site <= given.size() ? given.get(site - 1) : "site " + site;
    }

    /** The base class of that site; the first of {@link Algorithm#roles} that extends it plays the site. */
    protected Class<? extends Site> role(int site) {
        return Site.class;
    }

    /** Called on a spare instance when a scenario is loaded, to judge its options. */
    protected void review(Review review) {}

    /** Called once, before any site starts. */
    protected abstract void onStart();

    /** Called when a site {@linkplain RefereeLink#report reports}. */
    protected abstract void onReport(int site, Message report);

    /**
     * Called when a site {@linkplain RefereeLink#use uses} what all sites share. The answer may depend on earlier uses
     * but on nothing else, because a live run asks a second instance that hears only the uses.
     */
    protected Object onUse(int site, Message request) {
        throw new IllegalStateException("this kind of problem has nothing to use");
    }

    /** Called after a crash, which has ended the site's prompts, its wait and its section. */
    protected void onCrash(int site) {}

    /** Called when a site is back, before its {@link Site#onRestart}. */
    protected void onRestart(int site) {}

    /** Called when the {@linkplain #watchSends watched} messages have all arrived or been lost. */
    protected void onSettled(int site) {}

    /** The scenario's options. */
    protected final Options options() {
        return host.setting().options();
    }

    /** The timeline's lines with this kind's own verbs, in order of time. */
    protected final List<Cue> script() {
        return host.setting().script();
    }

    /** Whether this one of the {@link Kind#costlyFigures} is wanted. */
    protected final boolean tracks(String figure) {
        return !host.setting().untracked().contains(figure);
    }

    /** Has the site act after a delay, replacing a pending prompt with that verb. A crashed site is not prompted. */
    protected final void prompt(int site, String verb, Span delay) {
        host.perform(new Effect.Prompt(site, verb, delay, false));
    }

    /** Has the site act at that time, or at once if the time has passed. */
    protected final void promptAt(int site, String verb, long time) {
        host.perform(new Effect.Prompt(site, verb, Span.of(time), true));
    }

    /** Has a site act once no message is in flight, and then a delay has passed. It is drawn from the live sites. */
    protected final void promptAnyWhenQuiet(String verb, Span delay) {
        host.perform(new Effect.Prompt(Effect.Prompt.ANY_SITE, verb, delay, false));
    }

    /** The site waits from now on. It is deadlocked if the run ends so, and starves if the run goes on so for ever. */
    protected final void startWaiting(int site, String event) {
        host.perform(new Effect.Wait(site, event));
    }

    /** Ends the site's wait with an event of that name. */
    protected final void stopWaiting(int site, String event) {
        host.perform(new Effect.Resume(site, event));
    }

    /** Puts the site into a section, which ends its wait. */
    protected final void enter(int site, String section) {
        host.perform(new Effect.Enter(site, section));
    }

    /** Takes the site out of its section. */
    protected final void leave(int site) {
        host.perform(new Effect.Leave(site));
    }

    /** Marks a named event on the site's lifeline. A timeline can crash the site {@code after} it. */
    protected final void mark(int site, String name, String text) {
        host.perform(new Effect.Mark(site, name, text));
    }

    /** Adds 1 to a figure. Figures are no part of the state. */
    protected final void count(String figure) {
        host.perform(new Effect.Count(figure));
    }

    /** Ends the run because one of the {@link Kind#promises} is broken. */
    protected final void violate(String promise, String reason) {
        host.perform(new Effect.Violate(promise, reason));
    }

    /** Watches what the reporting site sends in the rest of this step, instead of any earlier messages. */
    protected final void watchSends(int site) {
        host.perform(new Effect.Watch(site));
    }

    final Host host() {
        return host;
    }

    void overhear(Input input) {
        throw new IllegalArgumentException(input + " is not for a referee");
    }

    private void handle(Input input) {
        switch (input) {
            case Input.Report(int site, Payload report) -> onReport(site, (Message) report.open());
            case Input.Use(int site, Payload request) ->
                host.perform(new Effect.Answer(host.codec().seal(onUse(site, (Message) request.open()))));
            case Input.Settled(int site) -> onSettled(site);
            case Input.Start start -> onStart();
            case Input.Crashed(int site) -> onCrash(site);
            case Input.Restarted(int site) -> onRestart(site);
            case Input.Inspect(Review review) -> review(review);
            case Input.Cast(BiConsumer<String, Class<? extends Site>> casting) -> {
                for (int site = 1; site <= sites(); site++) {
                    casting.accept(name(site), role(site));
                }
            }
            default -> overhear(input);
        }
    }
}
