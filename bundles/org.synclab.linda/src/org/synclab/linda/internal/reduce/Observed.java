package org.synclab.linda.internal.reduce;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.synclab.engine.Sight;
import org.synclab.language.Observer;
import org.synclab.language.ScenarioFile;
import org.synclab.language.value.Values;
import org.synclab.linda.internal.compile.Sections;
import org.synclab.linda.internal.vm.Pattern;
import org.synclab.linda.internal.world.LindaModel;
import org.synclab.model.Call;
import org.synclab.model.Expression;
import org.synclab.model.FieldType;
import org.synclab.model.Formal;
import org.synclab.model.NameRef;
import org.synclab.model.Named;

/**
 * What a condition looks at, as far as its text shows. It never sees who a process is.
 *
 * @param looks one for each such word in it
 */
public record Observed(List<Look> looks) implements Sight {
    /** One look at the state. */
    sealed interface Look {}

    /**
     * A {@code count}.
     *
     * @param rises whether one more cannot lead away from what the search is after
     */
    record AtTuples(Pattern pattern, boolean rises) implements Look {}

    /** An {@code inside}, with any arguments. */
    record AtSection(String name, boolean rises) implements Look {}

    /** A figure or a verdict, which any step may change. */
    record AtRun() implements Look {}

    /** Reads a condition that compiles, in a search for a state where it has that value. */
    public static Observed in(Expression condition, boolean sought, Sections sections, List<String> spaces) {
        List<EObject> parts = new ArrayList<>(ScenarioFile.within(condition, EObject.class));
        parts.add(condition);
        return new Observed(parts.stream()
                .flatMap(part -> looksOf(part, new Trend(condition, sought), sections, spaces))
                .toList());
    }

    private static Stream<Look> looksOf(EObject part, Trend trend, Sections sections, List<String> spaces) {
        if (part instanceof Call call && Observer.COUNT.is(call.getName())) {
            return Stream.of(new AtTuples(widest(call.getSpace(), call.getArguments(), spaces), trend.risesWith(call)));
        }
        if (part instanceof Call call && Observer.INSIDE.is(call.getName())) {
            return Stream.of(new AtSection(sections.query(call).section(), trend.risesWith(call)));
        }
        return part instanceof Named named
                        && (Observer.named(named.getName()) != null || LindaModel.FIGURES.contains(named.getName()))
                ? Stream.of(new AtRun())
                : Stream.of();
    }

    /** A pattern that matches all that this space and those fields ever may. */
    static Pattern widest(@Nullable Expression space, List<Expression> fields, List<String> declared) {
        // No variable can hide a space's name.
        String known =
                space instanceof NameRef name && declared.contains(name.getName()) ? name.getName() : Pattern.ANY_SPACE;
        return new Pattern(
                space == null ? Pattern.DEFAULT_SPACE : known,
                fields.stream()
                        .map(field -> field instanceof Formal formal
                                ? formal.getType()
                                : Values.ofLiteral(field) instanceof Object value ? value : FieldType.ANY)
                        .toArray());
    }
}
