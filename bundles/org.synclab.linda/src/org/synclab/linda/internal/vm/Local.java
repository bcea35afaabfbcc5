package org.synclab.linda.internal.vm;

import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.interpreter.Activation;
import org.synclab.interpreter.Outlook;
import org.synclab.interpreter.Repetition;
import org.synclab.trace.Place;
import org.synclab.trace.Sentence;

/** The whole state of one process, stopped at a need. It is immutable. */
public final class Local {
    final Activation top;
    private final Regions regions;
    private final Need need;
    /** Worked out when first asked for. Threads may race to do so. */
    private @Nullable Boolean sleepIsUnseen;

    Local(Activation top, Regions regions, Need need) {
        this.top = top;
        this.regions = regions;
        this.need = need;
    }

    public Need need() {
        return need;
    }

    public Regions regions() {
        return regions;
    }

    /** Whether it is at an {@code in} or a {@code read}. */
    public boolean isAtBlockingOperation() {
        return need instanceof Need.Match match && match.blocks();
    }

    /** The same without the variables that can no longer be read. */
    public Local cleared() {
        Activation clean = top.cleared();
        return clean == top ? this : new Local(clean, regions, need);
    }

    public Outlook outlook() {
        return top.outlook();
    }

    /** Whether its code, with that of its callers, has a way to a section. */
    public boolean hasSectionAhead() {
        return top.hasSectionAhead();
    }

    /** Whether the innermost loop that it is in has a way out. */
    public boolean isInOpenLoop() {
        return top.loop().hasWayOut();
    }

    /** Whether the innermost loop that it is in does nothing but poll. */
    public boolean isPolling() {
        return top.loop() == Repetition.Kind.POLLING;
    }

    /** Whether it is at a sleep that can be skipped, argument and all, without changing any verdict. */
    public boolean maySkipSleep() {
        Boolean known = sleepIsUnseen;
        if (known == null) {
            known = Rehearsal.isUnseen(this);
            sleepIsUnseen = known;
        }
        return known;
    }

    /** Its line in the scenario itself. */
    public int line() {
        return top.line();
    }

    /** Where it is. */
    public Place place() {
        return top.place();
    }

    /** The place of the operation that it is at, or else of its loop. */
    public Place placeOfSpinning() {
        return need instanceof Need.Match ? place() : top.placeOfLoop();
    }

    /** The reason of a violation here, which starts with {@code line N:}. */
    public Sentence reason(String problem) {
        return top.reason(problem);
    }

    public Map<String, String> variables() {
        return top.variables();
    }

    /** A hash that is the same in every run, and seldom that of another state. */
    public long fingerprint() {
        String text = need + " " + regions.stream().toList() + variables();
        return (long) top.hashCode() << Integer.SIZE | Integer.toUnsignedLong(text.hashCode());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Local local
                && need.equals(local.need)
                && regions.equals(local.regions)
                && top.equals(local.top);
    }

    @Override
    public int hashCode() {
        return (top.hashCode() * 31 + need.hashCode()) * 31 + regions.hashCode();
    }
}
