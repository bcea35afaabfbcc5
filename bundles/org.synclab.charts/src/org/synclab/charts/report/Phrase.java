package org.synclab.charts.report;

import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;

/**
 * Some words of a report. A line is a list of them.
 *
 * @param isOffer whether it only invites a click, and so is left out where nothing can be clicked
 */
public record Phrase(String text, Mood mood, @Nullable Link link, boolean isOffer) {
    /** Plain words. */
    public static Phrase of(String text) {
        return of(text, Mood.PLAIN);
    }

    /** Words that are good or bad news. */
    public static Phrase of(String text, Mood mood) {
        return new Phrase(text, mood, null, false);
    }

    /** Words that also lead somewhere. */
    public static Phrase link(String text, Link link) {
        return new Phrase(text, Mood.PLAIN, link, false);
    }

    /** Words that only lead somewhere. */
    public static Phrase offer(String text, Link link) {
        return new Phrase(text, Mood.PLAIN, link, true);
    }

    /** A line without its offers. */
    public static String text(List<Phrase> line) {
        return line.stream().filter(phrase -> !phrase.isOffer).map(Phrase::text).collect(Collectors.joining());
    }

    /** Whether a line tells of a change. */
    static boolean isNew(List<Phrase> line) {
        return line.stream().anyMatch(phrase -> phrase.mood == Mood.NEW);
    }
}
