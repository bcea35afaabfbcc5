package org.synclab.ui.views.internal.diagram;

import java.util.Objects;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.synclab.trace.Event;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.Standing;
import org.synclab.ui.views.internal.RunView;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Pages;

/** The space-time diagram of the current run, under its verdict. */
public final class DiagramView extends RunView {
    private static final int LONGEST_NAME = 32;

    private @Nullable Banner shownBanner;

    /** Created by the workbench. */
    public DiagramView() {
        super(
                "Run or check a scenario to see its diagram here:\na line for each site or process, and an arrow for each message or tuple.");
    }

    @Override
    protected boolean follows(RunService.Change change) {
        return super.follows(change) || change == RunService.Change.MOVES;
    }

    @Override
    protected void show(Optional<Standing> standing) {
        setPartName(
                standing.map(known -> "Diagram of " + StringUtils.abbreviateMiddle(known.scenario(), "…", LONGEST_NAME))
                        .orElse("Diagram"));
        Objects.requireNonNull(shownBanner).warn(standing.map(Standing::warning).orElse(""));
    }

    @Override
    protected Content create(Pages pages) {
        Banner banner = new Banner(pages.content());
        shownBanner = banner;
        GridDataFactory.fillDefaults().grab(true, false).applyTo(banner);
        DiagramCanvas canvas = filling(new DiagramCanvas(pages.content()));
        Presenter presenter = new Presenter(runs(), canvas, banner);
        FindBar find = new FindBar(pages.content(), presenter, canvas);
        new Gestures(runs(), canvas, find::open);
        Controls controls = new Controls(presenter, canvas);
        controls.fillToolBar(getViewSite().getActionBars().getToolBarManager(), find::open);
        getSite().registerContextMenu(Actions.contextMenu(canvas, controls::fillMenu), null);
        canvas.getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = runs().trace()
                        .filter(trace -> runs().selection() != Event.NONE)
                        .map(trace -> trace.describe(runs().selection()))
                        .orElse("Space-time diagram")));
        return (trace, selection) -> {
            presenter.refresh();
            pages.showContent();
        };
    }
}
