package org.synclab.lab;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.synclab.language.Names;
import org.synclab.language.value.RangeValue;

/**
 * The values that one param takes in a sweep.
 *
 * @param param its name
 * @param values each as {@code -D} takes it
 * @param isNumeric whether every value is a number, so that it can be a chart's horizontal axis
 */
public record Axis(String param, List<String> values, boolean isNumeric) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern RANGE = Pattern.compile("(-?\\d{1,9})\\s*\\.\\.\\s*(-?\\d{1,9})");

    /**
     * Reads {@code N=2..32}, {@code A=lamport,maekawa} or {@code N=2..4,8,16}. For a param that is itself a range, a range
     * is one value.
     *
     * @throws IllegalArgumentException if it has another form
     */
    public static Axis parse(String text, Experiment experiment) {
        String[] sides = text.split("=", 2);
        if (sides.length < 2 || sides[0].isBlank() || sides[1].isBlank()) {
            throw new IllegalArgumentException(
                    "write what to vary as N=2..32 or A=lamport,maekawa, not '" + text + "'");
        }
        String param = sides[0].strip();
        if (!experiment.params().containsKey(param)) {
            throw new IllegalArgumentException("there is no param '" + param + "' to vary"
                    + Names.didYouMean(param, experiment.params().keySet()));
        }
        List<String> values = new ArrayList<>();
        for (String item : items(sides[1])) {
            Matcher range = RANGE.matcher(item);
            if (range.matches() && !(experiment.params().get(param) instanceof RangeValue)) {
                long from = Long.parseLong(range.group(1));
                long to = Long.parseLong(range.group(2));
                if (to < from || to - from + values.size() >= Sweep.MAX_RUNS) {
                    throw new IllegalArgumentException("the range " + item
                            + (to < from ? " is empty" : " has more than " + Sweep.MAX_RUNS + " values"));
                }
                LongStream.rangeClosed(from, to).mapToObj(Long::toString).forEach(values::add);
            } else if (!item.isEmpty()) {
                values.add(item);
            }
        }
        return new Axis(
                param, values.stream().distinct().toList(), values.stream().allMatch(NUMBER.asMatchPredicate()));
    }

    /** One of the values as a number if all are, and else as text. */
    public Object typed(String value) {
        return isNumeric() ? new BigDecimal(value) : value;
    }

    /** Splits at the commas outside brackets. */
    private static List<String> items(String text) {
        List<String> items = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            char next = i < text.length() ? text.charAt(i) : ',';
            depth += next == '[' || next == '(' ? 1 : next == ']' || next == ')' ? -1 : 0;
            if (next == ',' && (depth == 0 || i == text.length())) {
                items.add(text.substring(start, i).strip());
                start = i + 1;
            }
        }
        return items;
    }
}
