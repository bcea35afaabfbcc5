package org.synclab.lab;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * One of several equal parts of some work, for spreading it over CI jobs.
 *
 * @param index which part, from 1
 * @param count how many parts there are
 */
public record Shard(int index, int count) {
    /** All of the work. */
    public static final Shard ALL = new Shard(1, 1);

    private static final Pattern FORM = Pattern.compile("(\\d{1,9})/(\\d{1,9})");

    /** Refuses a part that does not exist. */
    public Shard {
        if (index < 1 || index > count) {
            throw new IllegalArgumentException(
                    "there is no shard " + index + "/" + count + "; shards count from 1 to N");
        }
    }

    /** Reads {@code I/N}. */
    public static Shard parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException("a shard is written I/N, such as 2/4, not '" + text + "'");
        }
        return new Shard(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    /** This part of the items: every N-th, so that neighbours of like size spread out. */
    public <T> List<T> of(List<T> items) {
        return IntStream.range(0, items.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(items::get)
                .toList();
    }

    @Override
    public String toString() {
        return index + "/" + count;
    }
}
