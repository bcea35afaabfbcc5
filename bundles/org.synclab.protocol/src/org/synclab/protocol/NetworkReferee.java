package org.synclab.protocol;

import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Hands each site its cues, one after another, and promises nothing. */
@Kind(id = "network", title = "Message passing", verbs = Kind.ANY_VERB)
@Option(
        name = "sites",
        types = Option.Type.INT,
        byDefault = "3",
        min = 1,
        max = 1_000_000,
        description = "How many sites there are.")
final class NetworkReferee extends Referee {
    record Cued() implements Message {}

    /** For each site that has taken a cue, where in the script its next one may stand. */
    private final Map<Integer, Integer> taken = new TreeMap<>();

    @Override
    protected void onStart() {
        script().stream().mapToInt(Cue::site).distinct().forEach(this::promptNext);
    }

    @Override
    protected Object onUse(int site, Message request) {
        int index = next(site).orElseThrow();
        taken.put(site, index + 1);
        return index;
    }

    @Override
    protected void onReport(int site, Message report) {
        promptNext(site);
    }

    @Override
    protected void onRestart(int site) {
        promptNext(site);
    }

    private void promptNext(int site) {
        next(site)
                .ifPresent(index -> promptAt(
                        site, script().get(index).verb(), script().get(index).time()));
    }

    private OptionalInt next(int site) {
        return IntStream.range(taken.getOrDefault(site, 0), script().size())
                .filter(index -> script().get(index).site() == site)
                .findFirst();
    }
}
