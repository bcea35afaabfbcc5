package org.synclab.language.eval;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.synclab.language.value.Values;
import org.synclab.model.Binary;
import org.synclab.model.BinaryOperator;
import org.synclab.model.Comprehension;
import org.synclab.model.Quantifier;
import org.synclab.model.Unary;

/** Tells why a condition is true or false in one context, by the values of just those parts that decide it. */
final class Explanation<C> {
    private static final Set<BinaryOperator> JUNCTIONS = Set.of(BinaryOperator.AND, BinaryOperator.OR);
    private static final int MOST_CASES = 4;
    private static final int MOST_VALUES = 6;

    private final C context;
    private final Frame frame;

    Explanation(C context, Frame frame) {
        this.context = context;
        this.frame = frame;
    }

    /** Empty if there is nothing to add, as for a lone {@code deadlock}. */
    String ofWhole(Part<C> whole) {
        Part<C> part = whole.bare();
        if (part.syntax() instanceof Unary) {
            return ofWhole(part.inner().getFirst());
        }
        return part.isSupplied() ? part.term().remark(context, frame) : of(part);
    }

    private String of(Part<C> condition) {
        Part<C> part = condition.bare();
        return switch (part.syntax()) {
            case Unary negation -> of(part.inner().getFirst());
            case Quantifier quantifier -> ofQuantifier(quantifier, part);
            case Binary both when JUNCTIONS.contains(both.getOperator()) -> ofJunction(both, part.inner());
            case Binary comparison -> ofComparison(comparison, part);
            default -> values(isReading(part) ? Stream.of(part) : readings(part));
        };
    }

    private String ofJunction(Binary junction, List<Part<C>> sides) {
        Boolean decisive = junction.getOperator() == BinaryOperator.OR;
        return sides.stream()
                .filter(side -> valueOf(side).equals(decisive))
                .findFirst()
                .map(this::of)
                .orElseGet(() -> joined(sides.stream().map(this::of), "; "));
    }

    private String ofQuantifier(Quantifier quantifier, Part<C> part) {
        Part<C> domain = part.inner().getFirst();
        List<Object> values = Values.domain(valueOf(domain));
        Boolean decisive = !quantifier.isUniversal();
        for (int i = 0; i < values.size(); i++) {
            if (valueOf(body(part, i, values)).equals(decisive)) {
                return ofCase(quantifier, part, i, values);
            }
        }
        List<String> cases = new ArrayList<>();
        for (int i = 0; i < Math.min(values.size(), MOST_CASES); i++) {
            cases.add(ofCase(quantifier, part, i, values));
        }
        return values.isEmpty()
                ? domain.text() + " is empty"
                : String.join("; ", cases) + (values.size() > MOST_CASES ? "; and so on" : "");
    }

    private String ofCase(Quantifier quantifier, Part<C> part, int index, List<Object> values) {
        String binding = "for " + quantifier.getName() + " = " + Values.abridged(values.get(index));
        return joined(Stream.of(binding, of(body(part, index, values))), ", ");
    }

    /** The quantifier's body, with its variable set to the value at that index. */
    private Part<C> body(Part<C> quantifier, int index, List<Object> values) {
        if (!(quantifier.term() instanceof Terms.Loop<C> loop)) {
            return quantifier.inner().get(index + 1);
        }
        frame.set(loop.slot(), values.get(index));
        return quantifier.inner().getLast();
    }

    private String ofComparison(Binary comparison, Part<C> part) {
        List<Part<C>> sides = part.inner().stream().map(Part::bare).toList();
        List<Part<C>> varying = sides.stream()
                .filter(side -> !(side.term() instanceof Term.Constant<C>))
                .toList();
        String stated;
        if (comparison.getOperator() == BinaryOperator.EQUAL
                && varying.size() == 1
                && valueOf(part).equals(false)) {
            Part<C> wanted = sides.get(varying.getFirst() == sides.getFirst() ? 1 : 0);
            stated = values(varying.stream()) + ", not " + Values.abridged(valueOf(wanted));
        } else {
            stated = values(sides.stream());
        }
        String within = values(varying.stream().filter(side -> !isReading(side)).flatMap(this::readings));
        return within.isEmpty() ? stated : stated + " (" + within + ")";
    }

    /** What a value is worked out from, constants aside. */
    private Stream<Part<C>> readings(Part<C> part) {
        if (part.term() instanceof Term.Constant<C>) {
            return Stream.empty();
        }
        return isReading(part) ? Stream.of(part) : part.inner().stream().flatMap(this::readings);
    }

    /** A condition within a value is not taken apart, since some of it may never have been evaluated. */
    private static boolean isReading(Part<?> part) {
        return part.isSupplied()
                || part.inner().isEmpty()
                || part.syntax() instanceof Quantifier
                || part.syntax() instanceof Comprehension
                || part.syntax() instanceof Binary both && JUNCTIONS.contains(both.getOperator());
    }

    private String values(Stream<Part<C>> parts) {
        return joined(parts.map(this::value).distinct().limit(MOST_VALUES), " and ");
    }

    private String value(Part<C> part) {
        String value = Values.abridged(valueOf(part));
        String remark = part.term().remark(context, frame);
        boolean obvious = Values.ofLiteral(part.syntax()) != null || value.equals(part.text());
        return obvious ? "" : part.text() + " is " + value + (remark.isEmpty() ? "" : " (" + remark + ")");
    }

    private Object valueOf(Part<C> part) {
        return part.term().evaluate(context, frame);
    }

    private static String joined(Stream<String> clauses, String separator) {
        return clauses.filter(clause -> !clause.isEmpty()).collect(Collectors.joining(separator));
    }
}
