package org.synclab.lab;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.check.Findings;
import org.synclab.engine.check.Query;
import org.synclab.engine.check.Stop;
import org.synclab.lab.internal.Evidence;
import org.synclab.trace.Choice;
import org.synclab.trace.Trace;

/** What a check found, with its runs as ordinary traces. Each trace is built when it is asked for. */
public final class CheckReport {
    private final Evidence evidence;
    private final Query query;
    private final Findings findings;
    private @Nullable List<Trace> counterexamples;

    CheckReport(Evidence evidence, Query query, Findings findings) {
        this.evidence = evidence;
        this.query = query;
        this.findings = findings;
    }

    /** The verdicts, counts and bounds. */
    public Findings findings() {
        return findings;
    }

    /** Whether starvation was to be decided. */
    public boolean askedForStarvation() {
        return query.starvation();
    }

    /** The figures whose bounds were asked for. The findings lack those that no ended run has. */
    public List<String> figures() {
        return query.figures();
    }

    /** Whether a violation, a deadlock or starvation was found. */
    public boolean foundFault() {
        return !findings.violations().isEmpty()
                || findings.deadlock() != null
                || !findings.starving().isEmpty();
    }

    /** A run for each finding: violations and the deadlock, shortest first, and then starvation. */
    public synchronized List<Trace> counterexamples() {
        return counterexamples instanceof List<Trace> known ? known : (counterexamples = replayFindings());
    }

    private List<Trace> replayFindings() {
        List<List<Choice>> runs = new ArrayList<>(findings.violations().values());
        if (findings.deadlock() instanceof List<Choice> deadlock) {
            runs.add(deadlock);
        }
        return Stream.concat(
                        runs.stream()
                                .distinct()
                                .sorted(Comparator.comparingInt(List::size))
                                .map(evidence::ofFault),
                        findings.starving().stream()
                                .map(evidence::ofStarving)
                                .filter(trace -> trace.ending().cycle() != null || findings.deadlock() == null))
                .toList();
    }

    /** A run with the least or the greatest value of a figure, if there is one and witnesses were asked for. */
    public Optional<Trace> witness(String figure, boolean greatest) {
        return Optional.ofNullable(findings.bounds().get(figure))
                .map(bounds -> greatest ? bounds.maxRun() : bounds.minRun())
                .filter(run -> !run.isEmpty())
                .map(evidence::of);
    }

    /** What the verdict takes for granted, each as a clause. */
    public List<String> assumptions() {
        List<String> assumptions = new ArrayList<>(evidence.assumptions());
        if (query.starvation()) {
            assumptions.add("whoever can move all the time does move, but random is not fair");
        }
        if (!query.prefix().isEmpty()) {
            assumptions.add("the first " + (query.prefix().size() - 1) + " steps are as given");
        }
        return assumptions;
    }

    /** The result in one sentence. */
    public String headline() {
        List<String> faults = new ArrayList<>();
        if (!findings.violations().isEmpty()) {
            faults.add("a violation");
        }
        if (findings.deadlock() != null) {
            faults.add("a deadlock");
        }
        if (!findings.starving().isEmpty()) {
            faults.add("starvation");
        }
        if (!faults.isEmpty()) {
            return "Found " + String.join(" and ", faults) + ".";
        }
        if (!findings.isComplete()) {
            return "Undecided: nothing was found, but " + findings.stop().reason() + ".";
        }
        return "No schedule has a violation" + (query.starvation() ? ", a deadlock or starvation" : " or a deadlock")
                + (findings.chatter()
                        ? ", but the network can go on for ever, never to fall quiet, after all requests are served."
                        : ".");
    }

    /** Why a verdict of no starvation says less than it seems to, if it does. */
    public Optional<String> caveat() {
        return foundFault() ? Optional.empty() : evidence.caveat(findings);
    }

    /** How far the search and the hunt got, in a sentence or two. */
    public String coverage() {
        String shrunk = findings.shrunk() ? " What it found is shrunk, but may not be shortest." : "";
        String steps = String.format(Locale.ROOT, "%,d steps", findings.huntedSteps());
        if (findings.states() == 0 && (findings.huntedSteps() > 0 || findings.stop() == Stop.HUNTED)) {
            return "Hunted for " + steps + "." + shrunk;
        }
        boolean tellsHunt = findings.huntedSteps() > 0 && !findings.isComplete();
        return searched() + (tellsHunt ? " A hunt beside it took " + steps + "." : "") + shrunk;
    }

    private String searched() {
        String counts =
                String.format(Locale.ROOT, "%,d states and %,d transitions", findings.states(), findings.transitions());
        if (!findings.reductions().isEmpty()) {
            counts += " (reduced by " + String.join(" and ", findings.reductions()) + ")";
        }
        if (findings.tellingSeed().isPresent()) {
            return "Searched " + counts + ", but the run with seed "
                    + findings.tellingSeed().getAsLong()
                    + " shows what that missed: the run breaks what the algorithm assumes, or a handler depends on more than its fields.";
        }
        if (findings.states() == 0 && findings.stop() == Stop.TIME_LIMIT) {
            return "Nothing is known: " + findings.stop().reason() + Patience.STUCK + ".";
        }
        if (findings.isComplete()) {
            return "Searched all " + counts + ".";
        }
        String hint = findings.growing().isEmpty() ? "" : " The states may be endless: " + findings.growing() + ".";
        if (findings.stop() == Stop.STATE_LIMIT && findings.states() < query.maxStates()) {
            return "Searched all " + counts + ". The rest needs a search with fewer reductions, and "
                    + findings.stop().reason() + "." + hint;
        }
        return "Searched " + counts + "; " + findings.stop().reason() + "." + hint;
    }

    /** A figure's bounds in words, such as "6 to 12". */
    public String bounds(String figure) {
        Findings.Bounds bounds = findings.bounds().get(figure);
        if (bounds == null) {
            return findings.isComplete() ? "no run finishes or deadlocks" : "undecided";
        }
        if (bounds.max().isEmpty()) {
            return bounds.min() + " or more, without bound";
        }
        return bounds.min() == bounds.max().getAsLong()
                ? "always " + bounds.min()
                : bounds.min() + " to " + bounds.max().getAsLong();
    }
}
