package org.synclab.ui.editor.internal.assist;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.synclab.language.Syntax;
import org.synclab.language.Vocabulary;
import org.synclab.language.value.Values;
import org.synclab.model.Algorithm;
import org.synclab.model.Block;
import org.synclab.model.Branch;
import org.synclab.model.If;
import org.synclab.model.Parameter;
import org.synclab.model.Scenario;
import org.synclab.model.Settings;

/** One line for each object in the outline and the tree, as near as can be to how it is written. */
public final class ModelLabels {
    private static final int LONGEST = 80;
    private static final int MOST_LISTED = 300;

    private ModelLabels() {}

    /** The first of many objects, and a line of text for the rest: a tree of thousands would hold up typing. */
    public static Object[] firstOf(List<?> objects) {
        int rest = objects.size() - MOST_LISTED;
        return Stream.concat(
                        objects.stream().limit(MOST_LISTED),
                        rest > 0 ? Stream.of("… and " + rest + " more, on the Source page") : Stream.empty())
                .toArray();
    }

    /** The label of one of those. */
    public static String ofListed(Object element) {
        return element instanceof EObject object
                ? (object instanceof Parameter ? "parameter " : "") + of(object)
                : element.toString();
    }

    /** The object's text up to its block. */
    public static String of(EObject object) {
        String label = switch (object) {
            case Scenario scenario ->
                scenario.getTitle() == null ? "scenario" : "scenario " + Values.literal(scenario.getTitle());
            case Algorithm algorithm -> "algorithm " + Syntax.print(algorithm.getId());
            case Settings block -> Vocabulary.keyword(block);
            case If choice -> "if";
            case Branch branch ->
                (branch.eContainer().eContents().getFirst() == branch ? "if " : "else if ")
                        + Syntax.print(branch.getCondition());
            case Block block -> "else";
            default -> Syntax.print(object).lines().findFirst().orElse("").replaceFirst(" \\{( })?$", "");
        };
        return label.length() > LONGEST ? label.substring(0, LONGEST) + "…" : label;
    }
}
