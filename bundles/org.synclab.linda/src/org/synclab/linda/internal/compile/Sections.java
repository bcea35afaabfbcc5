package org.synclab.linda.internal.compile;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.eval.ExpressionCompiler;
import org.synclab.linda.internal.vm.Region;
import org.synclab.model.Call;
import org.synclab.model.Critical;
import org.synclab.model.Expression;
import org.synclab.model.NameRef;
import org.synclab.model.Scenario;
import org.synclab.model.Section;

/** The sections that count in a scenario: its own, and not those of the files that it uses. */
public final class Sections {
    private final Set<String> names = new LinkedHashSet<>();

    /**
     * What an {@code inside} asks about.
     *
     * @param arguments none if any will do
     */
    public record Query(String section, List<Expression> arguments) {}

    public Sections(Scenario scenario) {
        ScenarioFile.within(scenario, Section.class).forEach(section -> names.add(section.getName()));
        ScenarioFile.within(scenario, Critical.class).forEach(section -> names.add(Region.CRITICAL));
    }

    /** Reads a call of {@code inside}. */
    public Query query(Call inside) {
        ExpressionCompiler.requireArguments(inside, "section");
        Expression argument = inside.getArguments().getFirst();
        return switch (argument) {
            case NameRef name -> new Query(name.getName(), List.of());
            case Call call -> new Query(call.getName(), call.getArguments());
            default ->
                throw new ScenarioException(
                        Diagnostic.error(argument, "inside takes a section, as in inside(eat) or inside(eat(2))"));
        };
    }

    /** The same, and refuses a section that the scenario does not have. */
    public Query knownQuery(Call inside) {
        Query query = query(inside);
        if (!names.contains(query.section())) {
            throw new ScenarioException(
                    Diagnostic.unknown(inside.getArguments().getFirst(), "section", query.section(), names));
        }
        return query;
    }
}
