package org.synclab.live.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.synclab.engine.Agenda;
import org.synclab.engine.Dice;
import org.synclab.engine.LiveLoop;
import org.synclab.engine.Replay;
import org.synclab.engine.Run;
import org.synclab.engine.Step;
import org.synclab.live.BrokenRunException;
import org.synclab.live.LiveSites;
import org.synclab.network.Protocol;
import org.synclab.network.Verbs;
import org.synclab.trace.Choice;
import org.synclab.trace.Outcome;

/**
 * Merges the sites' steps in causal order into the engine's world, and issues that world's prompts and faults when they are
 * due. The run is over exactly when that world has nothing left to do.
 */
public final class Conductor implements Agenda {
    private static final Set<String> FAULTS = Set.of(Verbs.FAULT, Verbs.CRASH, Verbs.RESTART);

    private final LiveSites request;
    private final Protocol protocol;
    private final Dice dice;
    private final Minutes minutes = new Minutes();
    private final Replay replay;
    private final LiveLoop loop;
    private final BlockingQueue<Note> inbox = new LinkedBlockingQueue<>();

    /** Each site's steps that are not merged yet, because the first receives a message whose sending is not. */
    private final Map<Integer, Deque<Note.Report>> backlogs = new HashMap<>();

    /** For a sender's name, the sites whose backlog waits for it. */
    private final Map<String, Set<Integer>> waitingFor = new HashMap<>();

    private Diary<Step> diary = new Diary<>();
    private Consumer<Note.Order> orders = order -> {};

    /** A conductor whose clock has not started. */
    public Conductor(LiveSites request) {
        this.request = request;
        protocol = request.model().protocol();
        dice = new Dice(request.origin().seed());
        replay = new Replay(request.model().seenBy(minutes), request.origin(), this, dice);
        loop = new LiveLoop(replay, request.maxSteps(), request.watcher());
    }

    /** Takes a note from any thread. */
    public void post(Note note) {
        inbox.add(note);
    }

    /** Conducts the run to its end. */
    public void conduct(Consumer<Note.Order> toSites) {
        orders = toSites;
        diary = new Diary<>();
        takeDirectly(Choice.start(List.of()));
        try {
            loop.<RuntimeException>run(this::takeTurn);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Judges the run. That takes time and memory, so the sites should have been stopped. */
    public Run result() throws BrokenRunException {
        inbox.clear();
        backlogs.clear();

        Run run = Overlap.worstOrder(loop.result(), request.model());
        if (loop.trouble() instanceof String reason && run.trace().ending().outcome() == Outcome.LIMIT) {
            throw new BrokenRunException(reason, run.trace());
        }
        return run;
    }

    @Override
    public long now() {
        return diary.now();
    }

    @Override
    public long after(long min, long max) {
        return now() + Math.min(dice.draw(min, max), Integer.MAX_VALUE);
    }

    @Override
    public void offer(Step step, long due) {
        if (step.verb().equals(Verbs.PROMPT) || FAULTS.contains(step.verb())) {
            diary.add(step, due, step.comesFirst());
        }
    }

    private void takeTurn() throws InterruptedException {
        Note note = inbox.poll(diary.millisToNext(LiveLoop.MILLIS_PER_TURN), TimeUnit.MILLISECONDS);
        if (note instanceof Note.Report report) {
            backlogs.computeIfAbsent(report.site(), site -> new ArrayDeque<>()).add(report);
            mergeFrom(report.site());
        } else if (note instanceof Note.Trouble(String reason)) {
            loop.breakOff(reason);
        }
        diary.takeDue()
                .filter(step -> !loop.isDone() && replay.world().isEnabled(step))
                .ifPresent(this::issue);
    }

    private void issue(Step step) {
        Choice choice = step.choice(List.of());
        int[] candidates = FAULTS.contains(step.verb())
                ? new int[0]
                : choice.actor().isEmpty()
                        ? IntStream.rangeClosed(1, protocol.sites())
                                .filter(site -> !minutes.isDown(site))
                                .toArray()
                        : new int[] {protocol.siteNamed(choice.actor())};
        if (candidates.length == 0) {
            takeDirectly(choice);
            return;
        }
        int site = candidates[(int) dice.draw(0, candidates.length - 1)];
        orders.accept(new Note.Prompt(
                site, choice.actor().isEmpty() ? choice.withDraws(List.of(protocol.name(site))) : choice));
    }

    private void takeDirectly(Choice choice) {
        replay.take(choice, now());
        List<Note.Ruling> rulings = minutes.drain();
        if (!loop.isDone()) {
            rulings.forEach(orders);
        }
    }

    private void mergeFrom(int first) {
        Deque<Integer> sites = new ArrayDeque<>(List.of(first));
        while (!sites.isEmpty()) {
            int site = sites.remove();
            Deque<Note.Report> backlog = backlogs.getOrDefault(site, new ArrayDeque<>());
            while (!backlog.isEmpty() && loop.goesOn() && merge(backlog.element())) {
                backlog.remove();
                if (waitingFor.remove(protocol.name(site)) instanceof Set<Integer> receivers) {
                    sites.addAll(receivers);
                }
            }
        }
    }

    /** Says whether the report is dealt with; if not, it waits for its message to be sent. */
    private boolean merge(Note.Report report) {
        Choice choice = report.choice();
        Step step = replay.world().find(choice, false);
        if (step == null && !choice.peer().isEmpty()) {
            waitingFor
                    .computeIfAbsent(choice.peer(), sender -> new LinkedHashSet<>())
                    .add(report.site());
            return false;
        }
        boolean drawnSiteIsDown = choice.actor().isEmpty() && minutes.isDown(report.site());
        if (step != null && drawnSiteIsDown) {
            offer(step, now());
        }
        boolean fits = step == null || drawnSiteIsDown ? report.asks() : replay.take(choice, now());
        Note.Ruling ruling = minutes.drain().stream()
                .findFirst()
                .orElseGet(() -> new Note.Ruling(report.site(), Note.Occasion.SKIPPED, List.of(), false));
        List<Integer> marks = ruling.outcomes().stream()
                .map(Note.Outcome::mark)
                .limit(report.asks() ? report.marks().size() : Long.MAX_VALUE)
                .toList();
        if (loop.isDone()) {
            return true;
        }
        if (!fits || !marks.equals(report.marks())) {
            loop.breakOff(LiveStep.differs(protocol, report.site()));
        } else if (report.asks()) {
            orders.accept(ruling);
        }
        return true;
    }
}
