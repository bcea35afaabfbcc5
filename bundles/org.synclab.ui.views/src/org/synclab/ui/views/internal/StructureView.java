package org.synclab.ui.views.internal;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.synclab.charts.Picture;
import org.synclab.charts.SpaceState;
import org.synclab.charts.Structures;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.PictureView;

/** Draws what the algorithm declares, and who waits for whom, at the selected event. */
public final class StructureView extends RunView {
    /** Created by the workbench. */
    public StructureView() {
        super("Run a scenario to see who waits for whom, and its algorithm's tree, queue, token or permissions.");
    }

    @Override
    protected Content create(Pages pages) {
        Composite head = new Composite(pages.content(), SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(head);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(head);
        MomentLabel moment = new MomentLabel(head);
        PictureView picture = filling(new PictureView(pages.content()));
        Actions.menuButton(head, "Export", "Save the picture as a file", picture::addExports);
        Latest worker = new Latest(pages);
        return (trace, selection) -> {
            Function<Picture, Runnable> show = structure -> () -> {
                moment.show(trace, selection);
                picture.showWhole(structure);
                pages.showContent();
            };
            Callable<Runnable> work = () -> trace.origin().medium().holdsTuples()
                    ? show.apply(Structures.of(SpaceState.after(trace, MomentLabel.event(trace, selection))))
                    : switch (Replays.at(runs(), trace, selection)) {
                        case Replays.Found found -> show.apply(Structures.of(found.scene()));
                        case Replays.Missing missing -> () -> Replays.explain(runs(), pages, trace, missing);
                    };
            worker.submit(work, whileCurrent(Runnable::run));
        };
    }
}
