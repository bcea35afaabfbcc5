package org.synclab.ui.views.internal;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.synclab.charts.Picture;
import org.synclab.charts.SpaceState;
import org.synclab.charts.Structures;
import org.synclab.trace.Scene;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.PictureView;

/** Draws the topology, what the algorithm declares, and who waits for whom, at the selected event. */
public final class StructureView extends RunView {
    /** The one that the sites show, which outlasts a run; or empty. */
    private String variable = "";

    /** Created by the workbench. */
    public StructureView() {
        super("Run a scenario to see who waits for whom, and its algorithm's tree, queue, token or permissions.");
    }

    @Override
    protected Content create(Pages pages) {
        Composite head = new Composite(pages.content(), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).spacing(0, 0).applyTo(head);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(head);
        MomentLabel moment = new MomentLabel(head);
        Combo variables = new Combo(head, SWT.READ_ONLY);
        variables.setToolTipText("The variable that each site shows");
        GridDataFactory.swtDefaults().applyTo(variables);
        PictureView picture = filling(new PictureView(pages.content()));
        Actions.menuButton(head, "Export", "Save the picture as a file", picture::addExports);
        Latest worker = new Latest(pages);
        Content content = (trace, selection) -> {
            String chosen = variable;
            BiFunction<Picture, List<String>, Runnable> show = (structure, names) -> () -> {
                offer(variables, names);
                moment.show(trace, selection);
                picture.showWhole(structure);
                pages.showContent();
            };
            Callable<Runnable> work = () -> trace.origin().medium().holdsTuples()
                    ? show.apply(Structures.of(SpaceState.after(trace, MomentLabel.event(trace, selection))), List.of())
                    : switch (Replays.at(runs(), trace, selection)) {
                        case Replays.Found found ->
                            show.apply(Structures.of(found.scene(), chosen), variablesIn(found.scene()));
                        case Replays.Missing missing -> () -> Replays.explain(runs(), pages, trace, missing);
                    };
            worker.submit(work, whileCurrent(Runnable::run));
        };
        variables.addListener(SWT.Selection, event -> {
            variable = variables.getSelectionIndex() > 0 ? variables.getText() : "";
            runs().trace().ifPresent(trace -> content.show(trace, runs().selection()));
        });
        return content;
    }

    private static List<String> variablesIn(Scene scene) {
        return scene.actors().stream()
                .flatMap(actor -> actor.variables().keySet().stream())
                .distinct()
                .toList();
    }

    private void offer(Combo variables, List<String> names) {
        String[] items = Stream.concat(Stream.of("No variable"), names.stream()).toArray(String[]::new);
        if (!Arrays.equals(items, variables.getItems())) {
            variables.setItems(items);
            variables.select(names.indexOf(variable) + 1);
            variables.setVisible(!names.isEmpty());
            ((GridData) variables.getLayoutData()).exclude = names.isEmpty();
            variables.requestLayout();
        }
    }
}
