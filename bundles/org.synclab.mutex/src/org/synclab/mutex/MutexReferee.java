package org.synclab.mutex;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.synclab.protocol.Cue;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Option.Type;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Review;

/** Makes sites ask and leave as the scenario says, and sees that no more than k are inside. */
@Kind(
        id = "mutex",
        title = "Mutual exclusion",
        figures = MutexReferee.ENTRIES,
        costlyFigures = MutexReferee.OVERTAKES,
        unit = MutexReferee.ENTRIES,
        verbs = MutexReferee.REQUEST,
        optional = MutexReferee.REQUEST,
        events = MutexReferee.REQUEST,
        promises = {MutexReferee.CRITICAL, MutexReferee.REQUESTED},
        sections = MutexReferee.CRITICAL)
@Option(
        name = "sites",
        types = Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000_000,
        description = "How many sites there are.")
@Option(
        name = "requests",
        types = {Type.INT, Type.INT_LIST},
        choices = "forever",
        byDefault = "1",
        description = "Entries per site: a number, a list with one number per site, or \"forever\".")
@Option(name = "k", types = Type.INT, byDefault = "1", min = 1, description = "How many sites may be inside at once.")
@Option(name = "think", types = Type.DURATION, byDefault = "0..10", description = "The time before each request.")
@Option(name = "hold", types = Type.DURATION, byDefault = "5", description = "The time that a site stays inside.")
@Option(
        name = "load",
        choices = {"concurrent", "sequential"},
        byDefault = "\"concurrent\"",
        description = "Whether sites ask independently, or a random site asks each time the network is quiet.")
final class MutexReferee extends Referee {
    static final String REQUEST = "request";
    static final String CRITICAL = "critical";
    static final String REQUESTED = "requested";
    static final String ENTRIES = "entries";
    static final String OVERTAKES = "overtakes";
    private static final String RELEASE = "release";
    private static final long FOREVER = -1;
    private static final int ANYONE = 0;

    private final Phase[] phases = new Phase[sites() + 1];
    private int waiting;
    private int inside;

    /** The requests still to make, by site; under sequential load they are all {@link #ANYONE}'s. */
    private final long[] left = new long[isSequential() ? 1 : sites() + 1];

    /** The times of the timeline's requests still to make, by site. */
    private final Map<Integer, Deque<Long>> cues = new TreeMap<>();

    private final Waits waits = Waits.among(tracks(OVERTAKES) ? sites() : 0);
    private int mostOvertakes;

    @Override
    protected void review(Review review) {
        if (options().isList("requests") && options().integers("requests").size() != sites()) {
            review.error(
                    "requests",
                    "requests needs one number for each of the " + sites() + " sites, but has "
                            + options().integers("requests").size());
        }
        if (!script().isEmpty()) {
            review.ignore("requests", "the timeline says who requests and when");
        }
        if (!script().isEmpty() && options().is("load", "sequential")) {
            review.warn("load", "the load has no effect, because the timeline says who requests and when");
        }
    }

    @Override
    protected void onStart() {
        Arrays.fill(phases, Phase.IDLE);
        if (script().isEmpty()) {
            allotRequests();
        }
        for (Cue cue : script()) {
            cues.computeIfAbsent(cue.site(), site -> new ArrayDeque<>()).add(cue.time());
        }
        if (isSequential()) {
            promptNextRequest(ANYONE);
        } else {
            IntStream.rangeClosed(1, sites()).forEach(this::promptNextRequest);
        }
    }

    @Override
    protected void onReport(int site, Message report) {
        switch (((Phase.Reached) report).phase()) {
            case WAITING -> onRequested(site);
            case INSIDE -> onEntered(site);
            case IDLE -> onReleased(site);
        }
    }

    @Override
    protected void onSettled(int site) {
        if (phases[site] == Phase.WAITING) {
            waits.begin(site);
        }
    }

    @Override
    protected void onCrash(int site) {
        Phase was = phases[site];
        move(site, Phase.IDLE);
        if (tracks(OVERTAKES)) {
            waits.end(site);
        }
        if (isSequential() && was != Phase.IDLE) {
            promptNextRequest(ANYONE);
        }
    }

    @Override
    protected void onRestart(int site) {
        // Under sequential load the next request may have found no site alive to make it.
        if (!isSequential() || waiting + inside == 0) {
            promptNextRequest(site);
        }
    }

    private void onRequested(int site) {
        move(site, Phase.WAITING);
        spendRequest(site);
        startWaiting(site, REQUEST);
        if (tracks(OVERTAKES)) {
            watchSends(site);
        }
    }

    private void onEntered(int site) {
        if (phases[site] != Phase.WAITING) {
            String fault = phases[site] == Phase.INSIDE ? " entered while it was inside" : " entered without a request";
            violate(REQUESTED, name(site) + fault);
            return;
        }
        move(site, Phase.INSIDE);
        enter(site, CRITICAL);
        count(ENTRIES);
        if (tracks(OVERTAKES)) {
            countOvertakes(site);
        }
        if (inside > options().integer("k")) {
            violate(CRITICAL, crowding());
        } else {
            prompt(site, RELEASE, options().span("hold"));
        }
    }

    private void onReleased(int site) {
        move(site, Phase.IDLE);
        leave(site);
        promptNextRequest(site);
    }

    private void move(int site, Phase to) {
        tally(phases[site], -1);
        phases[site] = to;
        tally(to, 1);
    }

    private void tally(Phase phase, int change) {
        waiting += phase == Phase.WAITING ? change : 0;
        inside += phase == Phase.INSIDE ? change : 0;
    }

    private void allotRequests() {
        if (options().is("requests", "forever")) {
            Arrays.fill(left, FOREVER);
            return;
        }
        List<Integer> requests = options().isList("requests")
                ? options().integers("requests")
                : Collections.nCopies(sites(), options().integer("requests"));
        for (int site = 1; site <= sites(); site++) {
            left[account(site)] += requests.get(site - 1);
        }
    }

    private void spendRequest(int site) {
        Deque<Long> times = cues.get(site);
        if (times != null) {
            times.remove();
        } else if (left[account(site)] != FOREVER) {
            left[account(site)]--;
        }
    }

    private void promptNextRequest(int site) {
        Deque<Long> times = cues.get(site);
        if (times != null && !times.isEmpty()) {
            promptAt(site, REQUEST, times.element());
        } else if (left[account(site)] != 0 && isSequential()) {
            promptAnyWhenQuiet(REQUEST, options().span("think"));
        } else if (left[account(site)] != 0) {
            prompt(site, REQUEST, options().span("think"));
        }
    }

    /** A figure only adds, so a maximum is counted each time it rises. */
    private void countOvertakes(int entering) {
        waits.end(entering);
        if (waits.overtake() > mostOvertakes) {
            mostOvertakes++;
            count(OVERTAKES);
        }
    }

    private String crowding() {
        List<String> crowd = IntStream.rangeClosed(1, sites())
                .filter(site -> phases[site] == Phase.INSIDE)
                .mapToObj(Integer::toString)
                .toList();
        return inside + " sites are inside the critical section (" + String.join(", ", crowd) + "), but at most "
                + options().integer("k") + " may be";
    }

    private int account(int site) {
        return isSequential() ? ANYONE : site;
    }

    private boolean isSequential() {
        return script().isEmpty() && options().is("load", "sequential");
    }
}
