package org.synclab.workbench.internal.step;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.part.ViewPart;
import org.synclab.charts.report.RunReport;
import org.synclab.charts.report.Words;
import org.synclab.engine.Stepper;
import org.synclab.ui.views.News;
import org.synclab.ui.views.Standing;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.look.IconButton;
import org.synclab.workbench.internal.look.IconButton.Rank;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.page.Page;
import org.synclab.workbench.internal.run.ReportBlocks;
import org.synclab.workbench.internal.run.Results;
import org.synclab.workbench.internal.shell.WindowCommands;
import org.synclab.workbench.internal.step.SteppedRun.Position;

/** The steps that are possible now, or how the run has ended. */
@NonNullByDefault({})
public final class StepperView extends ViewPart {

    private final StackLayout stack = new StackLayout();
    private List<Stepper.Move> listed = List.of();
    private Stepping stepping;
    private IconButton play;
    private Scale speed;
    private Label prompt;
    private Table moves;
    private Page notice;

    @Override
    public void createPartControl(Composite parent) {
        stepping = getSite().getService(Stepping.class);
        News.STEPPER.listen(parent, this::update);
        Runnable warn = () -> setContentDescription(stepping.warning());
        News.STEPPER.listen(parent, warn);
        Standing.watch(parent, warn);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite top = bar(parent);
        button(top, Rank.MINOR, "back", "Back", "back", "Undo the last step: Backspace in the list");
        button(top, Rank.MINOR, "dice", "Random", "random", "Take any one step: right arrow in the list");
        play = button(top, Rank.MINOR, "run", "Play", "play", "Keep taking random steps: Space in the list");
        Label speedLabel = label(top, Tone.BAR);
        speedLabel.setText(" Speed");
        speed = new Scale(top, SWT.HORIZONTAL);
        speed.setMaximum(Stepping.PAUSES_MS.size() - 1);
        speed.setPageIncrement(1);
        speed.setToolTipText("How fast Play goes: + and − in the list");
        speed.setLayoutData(new RowData(90, SWT.DEFAULT));
        speed.addListener(SWT.Selection, event -> stepping.setSpeed(speed.getSelection()));
        Look.paint(speed, () -> speed.setBackground(Tone.BAR.color()));
        prompt = label(parent, Tone.HIGHLIGHT);
        GridDataFactory.fillDefaults().hint(100, SWT.DEFAULT).applyTo(prompt);
        Composite middle = new Composite(parent, SWT.NONE);
        middle.setLayout(stack);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, 40).applyTo(middle);
        moves = new Table(middle, SWT.SINGLE | SWT.FULL_SELECTION);

        moves.addListener(SWT.DefaultSelection, event -> takeSelected());
        notice = new Page(middle, 12);
        for (Control control : List.of(moves, notice.control())) {
            control.addListener(SWT.KeyDown, this::key);
        }
        Composite bottom = bar(parent);
        button(bottom, Rank.MINOR, "restart", "Restart", "restart", "Go back to the start");
        button(bottom, Rank.USUAL, "check", "Check from here", "checkFromHere", "Search all the ways on from here");
        button(bottom, Rank.MINOR, "save", "Save trace…", "saveSteps", "Save the steps so far, to hand in or replay");
        update();
    }

    @Override
    public void setFocus() {
        stack.topControl.setFocus();
    }

    private void update() {
        boolean hadKeyboard = moves.isFocusControl() || notice.control().isFocusControl();
        Optional<Position> position = stepping.position();
        list(position.map(Position::moves).orElse(List.of()));
        play.change(stepping.isPlaying() ? "pause" : "run", stepping.isPlaying() ? "Pause" : "Play");
        speed.setSelection(stepping.speed());
        prompt.setText("  " + position.map(StepperView::prompt).orElse("You are the scheduler"));
        if (listed.isEmpty()) {
            notice.show(position.map(this::ending).orElseGet(StepperView::invitation));
        }
        stack.topControl = listed.isEmpty() ? notice.control() : moves;
        moves.getParent().layout();
        if (hadKeyboard) {
            setFocus();
        }
    }

    private void list(List<Stepper.Move> possible) {
        if (possible != listed) {
            listed = possible;
            moves.removeAll();
            possible.forEach(move -> new TableItem(moves, SWT.NONE).setText(move.description()));
            moves.setSelection(0);
        }
    }

    private void takeSelected() {
        if (moves.getSelectionIndex() >= 0) {
            stepping.take(listed.get(moves.getSelectionIndex()));
        }
    }

    private void key(Event event) {
        event.doit = false;
        if (event.keyCode == SWT.BS || event.keyCode == SWT.ARROW_LEFT) {
            WindowCommands.execute("back");
        } else if (event.keyCode == SWT.ARROW_RIGHT) {
            WindowCommands.execute("random");
        } else if (event.character == SWT.SPACE) {
            WindowCommands.execute("play");
        } else if (event.character == '+' || event.character == '-') {
            stepping.setSpeed(stepping.speed() + (event.character == '+' ? 1 : -1));
            speed.setSelection(stepping.speed());
        } else {
            event.doit = true;
        }
    }

    private static String prompt(Position position) {
        if (position.moves().isEmpty()) {
            return "The run has ended after " + Words.count(position.stepsTaken(), "step");
        }
        String some = position.moves().size() == Stepper.MAX_MOVES ? " (not all are listed)" : "";
        return "Pick step " + (position.stepsTaken() + 1) + ": double-click or press Enter" + some;
    }

    private List<Block> ending(Position position) {
        List<Block> blocks = ReportBlocks.of(getSite().getService(Results.class), RunReport.verdict(position.trace()));
        blocks.add(Block.text(
                Inline.link("Step back", () -> WindowCommands.execute("back")), Inline.of(" to try another way.")));
        return blocks;
    }

    private static List<Block> invitation() {
        return List.of(Block.text(
                Inline.link("Step through the scenario", () -> WindowCommands.execute("step")),
                Inline.of(" from its start, or select an event in the diagram and "),
                Inline.link("branch from there", () -> WindowCommands.execute("branch")),
                Inline.of(".")));
    }

    private static Composite bar(Composite parent) {
        Composite bar = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().wrap(true).center(true).spacing(0).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(bar);
        Look.paint(bar, () -> bar.setBackground(Tone.BAR.color()));
        return bar;
    }

    private static Label label(Composite parent, Tone background) {
        Label label = new Label(parent, SWT.NONE);
        Look.paint(label, () -> {
            label.setFont(Sizes.font(1, SWT.NORMAL));
            label.setForeground(Tone.TEXT.color());
            label.setBackground(background.color());
        });
        return label;
    }

    private static IconButton button(Composite bar, Rank rank, String icon, String label, String command, String tip) {
        IconButton button = new IconButton(bar, rank, icon, label, () -> WindowCommands.execute(command));
        WindowCommands.attach(button, command, tip);
        return button;
    }
}
