package org.synclab.workbench.internal.run;

import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.ProgressBar;
import org.eclipse.ui.part.ViewPart;
import org.synclab.workbench.internal.look.Icons;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Page;
import org.synclab.workbench.internal.page.Span;
import org.synclab.workbench.internal.shell.Parts;

/** The verdict of the last run, check or test in words, or the progress of the one that is going on. */
@NonNullByDefault({})
public final class ResultView extends ViewPart {
    private static final int TICK_MS = 200;
    static final List<Block> NOTHING_YET = List.of(Block.text(
            Span.of("Press Run, Check or Test, and the result appears here.").in(Tone.FAINT)));

    private static List<Block> report = NOTHING_YET;
    private static ResultView instance;

    private final StackLayout stack = new StackLayout();
    private final StackLayout barStack = new StackLayout();
    private final Runnable tick = this::tick;
    private Page page;
    private Composite busy;
    private Label status;
    private ProgressBar endless;
    private ProgressBar measured;

    /** Shows a report, and brings the view to the front. */
    static void show(List<Block> blocks) {
        set(blocks);
        Parts.reveal(Parts.RESULT);
    }

    /** Replaces the report, wherever the view is. */
    static void set(List<Block> blocks) {
        if (blocks != report) {
            report = blocks;
            view().ifPresent(view -> view.page.show(blocks));
        }
    }

    /** Follows the {@link Activity}, until there is none. */
    static void showProgress() {
        view().ifPresent(ResultView::tick);
    }

    private static Optional<ResultView> view() {
        return Optional.ofNullable(instance);
    }

    @Override
    public void createPartControl(Composite parent) {
        instance = this;
        parent.addDisposeListener(disposal -> instance = null);
        parent.setLayout(stack);
        page = new Page(parent, 12);
        page.show(report);
        busy = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 16).spacing(0, 12).applyTo(busy);
        Composite bars = new Composite(busy, SWT.NONE);
        bars.setLayout(barStack);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bars);
        endless = new ProgressBar(bars, SWT.INDETERMINATE);
        measured = new ProgressBar(bars, SWT.SMOOTH);
        status = new Label(busy, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, true).hint(100, SWT.DEFAULT).applyTo(status);
        Button stop = new Button(busy, SWT.PUSH);
        stop.setText("Stop");
        stop.setImage(Icons.image("stop"));
        stop.addListener(SWT.Selection, event -> Activity.stop());
        tick();
    }

    @Override
    public void setFocus() {
        stack.topControl.setFocus();
    }

    private void tick() {
        if (busy.isDisposed()) {
            return;
        }
        stack.topControl = Activity.isBusy() ? busy : page.control();
        busy.getParent().layout();
        Activity.current().ifPresent(activity -> {
            status.setText(LegacyActionTools.escapeMnemonics(activity.status()));
            measured.setSelection((int) (activity.fraction() * measured.getMaximum()));
            barStack.topControl = Double.isNaN(activity.fraction()) ? endless : measured;
            busy.layout(true, true);
            busy.getDisplay().timerExec(TICK_MS, tick);
        });
    }
}
