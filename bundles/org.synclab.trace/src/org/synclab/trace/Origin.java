package org.synclab.trace;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * All that is needed to run a trace again.
 *
 * @param title the scenario's title
 * @param file the scenario's file name, which is a key of the sources
 * @param sources the text of the scenario and of each file that it names
 * @param params the overridden params, as {@code -D} takes them
 * @param plugins the version of each plugin used, by its name
 * @param kind {@link #LINDA}, or the id of the algorithm's kind
 * @param algorithm the algorithm's id or Java file, or empty
 * @param mode "sim", "threads", "sockets", "check" or "step"
 * @param seed the seed of the random choices
 * @param background what else a report needs
 */
public record Origin(
        String title,
        String file,
        Map<String, String> sources,
        Map<String, String> params,
        Map<String, String> plugins,
        String kind,
        String algorithm,
        String mode,
        long seed,
        Background background) {
    /** The kind of a Linda program. */
    public static final String LINDA = "linda";

    /** Copies the maps, in order of their keys. */
    public Origin {
        sources = Collections.unmodifiableMap(new TreeMap<>(sources));
        params = Collections.unmodifiableMap(new TreeMap<>(params));
        plugins = Collections.unmodifiableMap(new TreeMap<>(plugins));
    }

    /** An origin with no background. */
    public Origin(
            String title,
            String file,
            Map<String, String> sources,
            Map<String, String> params,
            Map<String, String> plugins,
            String kind,
            String algorithm,
            String mode,
            long seed) {
        this(title, file, sources, params, plugins, kind, algorithm, mode, seed, Background.plain(false));
    }

    /** The same scenario, driven in another way. */
    public Origin drivenBy(String otherMode, long otherSeed) {
        return new Origin(title, file, sources, params, plugins, kind, algorithm, otherMode, otherSeed, background);
    }

    /** The same scenario, as running that algorithm of that kind, which those further plugins bring. */
    public Origin running(String otherKind, String otherAlgorithm, Map<String, String> brought, Background known) {
        Map<String, String> all = new TreeMap<>(plugins);
        all.putAll(brought);
        return new Origin(title, file, sources, params, all, otherKind, otherAlgorithm, mode, seed, known);
    }

    /** Its title, or else its file's name. */
    public String name() {
        return title.isEmpty() ? file : title;
    }

    /** The scenario's text. */
    public String source() {
        return sources.getOrDefault(file, "");
    }

    /** What its actors meet through. */
    public Medium medium() {
        return kind.equals(LINDA) ? Medium.TUPLE_SPACE : Medium.NETWORK;
    }

    /** Live sites share no clock, so the states between their steps exist only in the order that the merge chose. */
    public boolean judgesInvariantsOnOneOrder() {
        return background.hasInvariants()
                && !medium().holdsTuples()
                && (mode.equals("threads") || mode.equals("sockets"));
    }

    /** An event's line, with its file. */
    public Place placeOf(int line) {
        return new Place(background.code(), line);
    }

    /** Whether times mean something. Otherwise they only number the steps. */
    public boolean isTimed() {
        return !mode.equals("check") && !mode.equals("step");
    }
}
