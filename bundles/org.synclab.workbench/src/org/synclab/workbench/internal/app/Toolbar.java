package org.synclab.workbench.internal.app;

import jakarta.annotation.PostConstruct;
import java.util.stream.Stream;
import org.eclipse.e4.ui.model.application.ui.SideValue;
import org.eclipse.e4.ui.model.application.ui.basic.MTrimmedWindow;
import org.eclipse.e4.ui.model.application.ui.menu.MToolControl;
import org.eclipse.e4.ui.workbench.IWorkbench;
import org.eclipse.e4.ui.workbench.modeling.EModelService;
import org.eclipse.jface.layout.RowDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchWindow;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.look.IconButton;
import org.synclab.workbench.internal.look.IconButton.Rank;
import org.synclab.workbench.internal.look.ModeButton;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.run.RunOptions;
import org.synclab.workbench.internal.shell.Mode;
import org.synclab.workbench.internal.shell.Settings;
import org.synclab.workbench.internal.shell.WindowCommands;

/** The window's buttons. */
public final class Toolbar {
    private static final int EDGE = 16;

    /** Puts the toolbar at the top of the window, which then creates it. */
    static void addTo(IWorkbenchWindow window) {
        EModelService model = window.getService(EModelService.class);
        MToolControl control = model.createModelElement(MToolControl.class);
        control.setElementId(Settings.BUNDLE + ".toolbar");
        control.setContributionURI("bundleclass://" + Settings.BUNDLE + "/" + Toolbar.class.getName());
        control.getPersistedState().put(IWorkbench.PERSIST_STATE, "false");
        model.getTrim(window.getService(MTrimmedWindow.class), SideValue.TOP)
                .getChildren()
                .addFirst(control);
    }

    @PostConstruct
    void create(Composite parent, RunOptions options) {
        Composite bar = new Composite(parent, SWT.NONE) {
            /** The window offers its trim unlimited width, so on a narrow projector the last buttons would be cut off. */
            @Override
            public Point computeSize(int width, int height, boolean changed) {
                int room = getShell().getClientArea().width - EDGE;
                Point natural = super.computeSize(width, height, changed);
                return room > 0 && natural.x > room ? super.computeSize(room, height, changed) : natural;
            }
        };
        RowLayoutFactory.fillDefaults()
                .wrap(true)
                .center(true)
                .margins(4, 3)
                .spacing(2)
                .applyTo(bar);
        Look.paint(bar, () -> bar.setBackground(Tone.BAR.color()));
        Stream.of(Mode.values()).forEach(mode -> new ModeButton(bar, mode));
        divide(bar);
        add(bar, Rank.MINOR, "folder", "Open", "open", "Open a scenario, a trace or an algorithm");
        add(bar, Rank.MINOR, "save", "Save", "save", "Save the file in the editor");
        divide(bar);
        add(bar, Rank.MAIN, "run", "Run", "run", "Run the scenario once");
        options.addTo(bar);
        divide(bar);
        add(bar, Rank.USUAL, "step", "Step", "step", "Be the scheduler: choose each step by hand");
        add(bar, Rank.USUAL, "check", "Check", "check", "Search all schedules for violations, deadlock and starvation");
        add(bar, Rank.USUAL, "test", "Test", "test", "Judge the scenario's expect lines");
        add(bar, Rank.MINOR, "stop", "Stop", "stop", "Stop the run, check or test");
        divide(bar);
        add(bar, Rank.MINOR, "enlarge", "Enlarge", "lectureHall", "Enlarge everything for a lecture hall, or go back");
        add(bar, Rank.MINOR, "theme", "Theme", "theme", "Change between light and dark");
        add(bar, Rank.MINOR, "manual", "Manual", "tour", "Read the manual");
    }

    private static void add(Composite bar, Rank rank, String icon, String label, String command, String tip) {
        WindowCommands.attach(
                new IconButton(bar, rank, icon, label, () -> WindowCommands.execute(command)), command, tip);
    }

    private static void divide(Composite bar) {
        Label rule = new Label(bar, SWT.NONE);
        RowDataFactory.swtDefaults().hint(1, 20).applyTo(rule);
        Look.paint(rule, () -> rule.setBackground(Tone.RULE.color()));
    }
}
