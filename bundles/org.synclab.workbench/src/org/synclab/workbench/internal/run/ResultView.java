package org.synclab.workbench.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
import org.synclab.ui.views.News;
import org.synclab.ui.views.Standing;
import org.synclab.workbench.internal.look.Icons;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.page.Page;

/** The verdict of the last run, check or test in words, or the progress of the one that is going on. */
@NonNullByDefault({})
public final class ResultView extends ViewPart {
    private static final int TICK_MS = 200;
    private final StackLayout stack = new StackLayout();
    private final StackLayout barStack = new StackLayout();
    private final Runnable tick = this::tick;
    private Results results;
    private List<Block> shown;
    private Optional<Standing> standing = Optional.empty();
    private Page page;
    private Composite busy;
    private Label status;
    private ProgressBar endless;
    private ProgressBar measured;

    @Override
    public void createPartControl(Composite parent) {
        results = getSite().getService(Results.class);
        News.RESULT.listen(parent, tick);
        Standing.watch(parent, tick);
        parent.setLayout(stack);
        page = new Page(parent, 12);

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
        stop.addListener(SWT.Selection, event -> results.stop());
        tick();
    }

    @Override
    public void setFocus() {
        stack.topControl.setFocus();
    }

    /** The report under the name of its scenario. A verdict on another text loses its colour. */
    private static List<Block> headed(List<Block> report, Standing standing) {
        Inline source = Inline.of(standing.words());
        return Stream.concat(
                        Stream.of(Block.text(standing.misleads() ? source.bold() : source.in(Tone.FAINT))),
                        standing.misleads() ? report.stream().map(Block::faded) : report.stream())
                .toList();
    }

    private void tick() {
        if (busy.isDisposed()) {
            return;
        }
        Optional<Standing> now = results.standing();
        if (shown != results.report() || !now.equals(standing)) {
            shown = results.report();
            standing = now;
            page.show(now.map(known -> headed(shown, known)).orElse(shown));
        }
        stack.topControl = results.task().isPresent() ? busy : page.control();
        busy.getParent().layout();
        results.task().ifPresent(task -> {
            status.setText(LegacyActionTools.escapeMnemonics(
                    task.isCancelled() ? "Stopping…" : task.getName() + "…\n" + task.status()));
            measured.setSelection((int) (task.fraction() * measured.getMaximum()));
            barStack.topControl = Double.isNaN(task.fraction()) ? endless : measured;
            busy.layout(true, true);
            busy.getDisplay().timerExec(TICK_MS, tick);
        });
    }
}
