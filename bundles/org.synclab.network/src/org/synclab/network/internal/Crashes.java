package org.synclab.network.internal;

import java.util.List;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.network.NetworkSettings;
import org.synclab.network.Verbs;
import org.synclab.protocol.Span;
import org.synclab.protocol.spi.Urgency;

/**
 * The {@linkplain NetworkSettings#crashes crashes} that may hit whichever site at any moment. Where there are none, it draws
 * nothing and asks nothing, so that seeds and choices keep their meaning.
 */
record Crashes(Net net) {
    /** In longest delays. Times the number of sites, it puts the first crash of a timed run about as late however many there are. */
    private static final int LIFETIME = 5;

    private static final int DOWNTIME = 5;

    boolean areLeft() {
        return net.timeline.crashes() < net.settings.crashes();
    }

    boolean threaten(int site) {
        return areLeft() && net.failure == null && !net.statuses.get(site).crashed();
    }

    void addSteps(List<Step> steps) {
        for (int site = 1; areLeft() && site < net.machines.length; site++) {
            if (threaten(site)) {
                steps.add(new NetworkStep.Crash(net, site));
            }
        }
    }

    /** Whether one hits the site at a moment within a step, which only a check tries. */
    boolean hit(int site, String moment) {
        return threaten(site) && net.chooser.allows(net.protocol.name(site) + " crashes " + moment);
    }

    /** Gives a site that has come up its lifetime in a timed run. */
    void offer(int site) {
        if (areLeft()) {
            net.agenda.offer(new NetworkStep.Crash(net, site), within((double) LIFETIME * net.protocol.sites()));
        }
    }

    /** One has just hit the site. */
    void count(int site) {
        net.timeline.countCrash();
        net.journal.progress(site, Progress.STRUCK);
        if (net.settings.restarts()) {
            net.set(new Alarm(site, Verbs.RESTART, "", Urgency.ORDINARY, Span.NONE), within(DOWNTIME));
        }
    }

    private long within(double delays) {
        return net.agenda.after(
                0, (long) (delays * Math.max(1, net.settings.delay().max())));
    }
}
