package org.synclab.protocol;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The value of every declared {@link Option} in one scenario, already checked against its declaration. Reading one that
 * is not declared, or as a type that it does not have, throws an {@link IllegalArgumentException}.
 */
public final class Options {
    private final Map<String, Object> values;
    private final IntFunction<List<Integer>> neighbours;

    /** Wraps values that are Long, Double, Boolean, String, {@link Span} or lists of those, as a test may need to. */
    public Options(Map<String, Object> values) {
        this(Map.copyOf(values), site -> {
            throw new IllegalStateException("the network is not known until its sites are");
        });
    }

    private Options(Map<String, Object> values, IntFunction<List<Integer>> neighbours) {
        this.values = values;
        this.neighbours = neighbours;
    }

    /** The same in a network where each site has those {@link #neighbours}. */
    public Options withNeighbours(IntFunction<List<Integer>> ofSite) {
        return new Options(values, ofSite);
    }

    /** The sites to which that one can send in the scenario's topology, in order. */
    public List<Integer> neighbours(int site) {
        return neighbours.apply(site);
    }

    /** An option of any type, in the form that the constructor takes. */
    public Object value(String name) {
        return value(name, Object.class);
    }

    /** An int option. */
    public int integer(String name) {
        return Math.toIntExact(value(name, Long.class));
    }

    /** A float option. */
    public double number(String name) {
        return value(name, Number.class).doubleValue();
    }

    /** A bool option. */
    public boolean flag(String name) {
        return value(name, Boolean.class);
    }

    /** A string option. */
    public String text(String name) {
        return value(name, String.class);
    }

    /** Whether the option has this one of its choices. */
    public boolean is(String name, String choice) {
        return choice.equals(value(name, Object.class));
    }

    /** Whether an option of several types was given as a list. */
    public boolean isList(String name) {
        return value(name, Object.class) instanceof List;
    }

    /** A duration option. */
    public Span span(String name) {
        return value(name, Object.class) instanceof Long exact ? Span.of(exact) : value(name, Span.class);
    }

    /** A list of ints. */
    public List<Integer> integers(String name) {
        return toIntegers(value(name, List.class));
    }

    /** A list of sites for each site: site 1's is at index 0. */
    public List<List<Integer>> siteSets(String name) {
        List<?> rows = value(name, List.class);
        return rows.stream().map(Options::toIntegers).toList();
    }

    private static List<Integer> toIntegers(@Nullable Object list) {
        return ((List<?>) Objects.requireNonNull(list))
                .stream().map(item -> Math.toIntExact(Long.class.cast(item))).toList();
    }

    private <T> T value(String name, Class<T> type) {
        Object value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("no option \"" + name + "\" is declared");
        }
        if (!type.isInstance(value)) {
            throw new IllegalArgumentException("option \"" + name + "\" is " + value + ", which is of another type");
        }
        return type.cast(value);
    }
}
