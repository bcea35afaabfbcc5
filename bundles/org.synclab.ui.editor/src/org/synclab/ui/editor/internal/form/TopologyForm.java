package org.synclab.ui.editor.internal.form;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.synclab.language.ScenarioFile;
import org.synclab.model.Algorithm;
import org.synclab.model.Expression;
import org.synclab.model.ListLiteral;
import org.synclab.model.Setting;
import org.synclab.network.Topology;
import org.synclab.ui.editor.internal.assist.Analysis;
import org.synclab.ui.editor.internal.assist.Edits;
import org.synclab.ui.editor.internal.text.Column;

/** Who can send to whom: a list of the shapes, and a picture in which to edit the edges. */
final class TopologyForm extends Form {
    /** The network's setting that this form edits. */
    static final String SETTING = "topology";

    private static final String BY_HAND = "by hand (edges)";

    private @Nullable GraphEditor editor;

    TopologyForm(Column column, ModelDocument document) {
        super(column, document);
    }

    @Override
    Object shape(Analysis shown) {
        return shown.file().first(Algorithm.class).map(block -> Graph.of(shown).sites());
    }

    @Override
    void build(Analysis shown) {
        editor = null;
        if (shown.file().first(Algorithm.class).isEmpty()) {
            return;
        }
        heading("Topology");
        List<String> shapes =
                Stream.of(Topology.Shape.values()).map(Topology.Shape::word).toList();
        Notation notation = Notation.choices(shapes, false);
        int sites = Graph.of(shown).sites();
        boolean drawn = sites >= 2 && sites <= GraphEditor.LARGEST;
        row(SETTING)
                .choice(
                        Stream.concat(shapes.stream(), drawn ? Stream.of(BY_HAND) : Stream.empty())
                                .toList(),
                        false,
                        file -> written(file)
                                .map(value -> value instanceof ListLiteral ? BY_HAND : notation.show(value))
                                .orElse(shapes.getFirst()),
                        (file, chosen) -> set(
                                file,
                                chosen.equals(BY_HAND)
                                        ? Graph.text(graph(shown, file).edges())
                                        : notation.write(chosen, file)));
        // What is wrong goes below the picture, where it does not move the sites under the pointer.
        FormRow picture = row("").about(file -> Edits.setting(file, "network", SETTING))
                .help(analysis -> drawn
                        ? "Drag from one site to another to add or remove their edge. Edges made by hand carry messages both ways."
                        : "The picture needs an algorithm with 2 to " + GraphEditor.LARGEST
                                + " sites. Otherwise, write edges on the Source page.");
        if (drawn) {
            picture.custom(parent -> {
                Composite frame = new Composite(parent, SWT.NONE);
                GridLayoutFactory.swtDefaults().applyTo(frame);
                editor = new GraphEditor(
                        frame,
                        sites,
                        edge -> picture.change(
                                file -> set(file, graph(shown, file).toggling(edge))));
                return frame;
            });
        }
    }

    @Override
    void show(Analysis shown) {
        super.show(shown);
        if (editor instanceof GraphEditor picture) {
            picture.show(Graph.of(shown));
        }
    }

    /** The graph in the text as it is now, since edits may follow each other faster than analyses do. */
    private Graph graph(Analysis built, ScenarioFile file) {
        return Graph.of(analysis().orElse(built).with(file));
    }

    private static Optional<Expression> written(ScenarioFile file) {
        return Edits.setting(file, "network", SETTING).map(Setting::getValue);
    }

    private static String set(ScenarioFile file, String value) {
        return Edits.set(file, "network", SETTING, value);
    }
}
