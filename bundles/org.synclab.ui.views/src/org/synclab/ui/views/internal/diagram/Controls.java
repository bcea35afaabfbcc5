package org.synclab.ui.views.internal.diagram;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.synclab.charts.Format;
import org.synclab.charts.diagram.Clock;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.charts.diagram.Excerpt;
import org.synclab.charts.diagram.Frame;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Look;
import org.synclab.ui.views.widgets.Saving;

/** The diagram's tool bar and its context menu, which offers the same to the keyboard. */
final class Controls {
    private static final double ZOOM_STEP = 1.5;
    private static final int MAX_VARIABLES = 20;

    private final Presenter presenter;
    private final DiagramCanvas canvas;

    Controls(Presenter presenter, DiagramCanvas canvas) {
        this.presenter = presenter;
        this.canvas = canvas;
    }

    void fillToolBar(IToolBarManager tools, Runnable find) {
        IAction filter = Actions.dropDown(
                canvas, "Filter", "Hide lifelines, message types or kinds of events", this::fillFilters);
        presenter.onShown(() -> {
            DiagramOptions options = presenter.options();
            boolean filtered = !options.hiddenLifelines().isEmpty()
                    || !options.hiddenTypes().isEmpty()
                    || !DiagramOptions.DEFAULT.hiddenKinds().containsAll(options.hiddenKinds());
            filter.setText(filtered ? " Filtered ▾ " : " Filter ▾ ");
        });
        tools.add(Actions.push(" Find ", "Find events by their words (/)", find));
        tools.add(Actions.dropDown(
                canvas, "Show", "The axis, the clocks, and the causal past and future", this::fillDisplay));
        tools.add(filter);
        tools.add(Actions.push(" − ", "Zoom out (−)", () -> canvas.zoom(1 / ZOOM_STEP)));
        tools.add(Actions.push(" + ", "Zoom in (+)", () -> canvas.zoom(ZOOM_STEP)));
        tools.add(Actions.push(" Fit ", "Show the whole run (0)", () -> canvas.move(Frame::fitted)));
        tools.add(Actions.dropDown(
                canvas, "Export", "Save the diagram, or some steps of the run, as a file", this::fillExports));
    }

    void fillMenu(IMenuManager menu) {
        menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
        menu.add(new Separator());
        fillDisplay(menu);
        menu.add(new Separator());
        MenuManager filters = new MenuManager("Filter");
        fillFilters(filters);
        menu.add(filters);
        menu.add(Actions.push("Show the Whole Run", () -> canvas.move(Frame::fitted)));
        menu.add(Actions.push(
                "Zoom to 100%",
                () -> canvas.move(frame -> frame.zoomed(1 / frame.viewport().zoom(), 0))));
        menu.add(new Separator());
        fillExports(menu);
    }

    private void fillExports(IMenuManager menu) {
        Saving.addPictureActions(
                menu,
                Stream.of(Format.values())
                        .filter(Format::isPicture)
                        .map(Format::ending)
                        .toList(),
                this::export);
        menu.add(Actions.push(
                "Export Steps…",
                () -> presenter
                        .extract()
                        .ifPresent(whole -> new ExportDialog(
                                        canvas.getShell(),
                                        whole,
                                        presenter.runs().selection())
                                .open())));
    }

    private void fillDisplay(IMenuManager menu) {
        DiagramOptions options = presenter.options();
        menu.add(Actions.check(
                "Causal Past and Future of the Selection", presenter.showsCausality(), presenter::showCausality));
        menu.add(new Separator());
        menu.add(Actions.radio(
                "One Column per Event", !options.timeAxis(), () -> presenter.setOptions(options.withTimeAxis(false))));
        menu.add(
                Actions.radio("Time Axis", options.timeAxis(), () -> presenter.setOptions(options.withTimeAxis(true))));
        menu.add(new Separator());
        presenter.variables().stream()
                .limit(MAX_VARIABLES)
                .forEach(name -> menu.add(clocks(Look.plain("Variable " + name), Clock.variable(name))));
        menu.add(clocks("Lamport Clocks", Clock.LAMPORT));
        boolean fit = canvas.diagram()
                .filter(diagram -> diagram.trace().lifelines().size() > Diagram.MAX_VECTOR_WIDTH + 1)
                .isEmpty();
        IAction vectors =
                clocks(fit ? "Vector Clocks" : "Vector Clocks (too long here: see the tooltips)", Clock.VECTOR);
        vectors.setEnabled(fit);
        menu.add(vectors);
        menu.add(clocks("No Clocks", Clock.NONE));
    }

    private IAction clocks(String label, Clock clock) {
        return Actions.radio(
                label,
                canvas.diagram().map(Diagram::clock).equals(Optional.of(clock)),
                () -> presenter.setOptions(presenter.options().withClock(clock)));
    }

    private void fillFilters(IMenuManager menu) {
        canvas.diagram()
                .ifPresent(diagram -> Filters.fill(
                        menu, diagram, presenter.runs().selection(), presenter.options(), presenter::setOptions));
    }

    /** Of a huge trace, the part that begins where the view does. */
    private void export(String ending) {
        int first = canvas.firstEvent();
        presenter
                .extract()
                .ifPresent(whole ->
                        Saving.export(canvas.getShell(), whole.trace().origin().title() + " diagram", ending, file -> {
                            Excerpt excerpt = Excerpt.of(whole, ending, first);
                            excerpt.write(file);
                            return excerpt.omission();
                        }));
    }
}
