package org.synclab.ui.views.internal;

import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;
import org.synclab.trace.Event;
import org.synclab.trace.Trace;
import org.synclab.ui.views.HistoryEntry;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.Standing;
import org.synclab.ui.views.widgets.Pages;

/** A view of the current run, whose selection is that run's selected event. While it is hidden it does no work, and catches up when it is shown. */
public abstract class RunView extends ViewPart {
    private final String whenEmpty;
    private Runnable focus = () -> {};
    private int shownRun;
    private @Nullable RunService runs;

    /** What a view puts into its pages. */
    public interface Content {
        /** Shows the trace as it stands at the selected event, which may be {@link Event#NONE}. */
        void show(Trace trace, int selection);
    }

    /** Takes what to say while there is no run. */
    protected RunView(String whenEmpty) {
        this.whenEmpty = whenEmpty;
    }

    /** The window's runs. */
    protected final RunService runs() {
        return Objects.requireNonNull(runs);
    }

    /** Creates the widgets. */
    protected abstract Content create(Pages pages);

    /** Warns of a run that is out of date, or another file's. */
    protected void show(Optional<Standing> standing) {
        setContentDescription(standing.map(Standing::warning).orElse(""));
    }

    /** Whether the change calls for {@link Content#show}. */
    protected boolean follows(RunService.Change change) {
        return change == RunService.Change.RUN
                || change == RunService.Change.TRACE
                || change == RunService.Change.SELECTION;
    }

    @Override
    @NonNullByDefault({})
    public final void createPartControl(Composite parent) {
        runs = getSite().getService(RunService.class);
        getSite().setSelectionProvider(new EventSelection(runs(), parent));
        Pages pages = new Pages(parent);
        Content content = create(pages);
        focus = pages::setFocus;
        Runnable refresh = () -> refresh(pages, content);
        runs().listen(pages, change -> {
            if (follows(change) && getSite().getPage().isPartVisible(this)) {
                refresh.run();
            }
        });
        IPartListener2 visibility = new IPartListener2() {
            @Override
            public void partVisible(IWorkbenchPartReference part) {
                if (part.getPart(false) == RunView.this) {
                    refreshStanding();
                    refresh.run();
                }
            }
        };
        IWorkbenchPage page = getSite().getPage();
        page.addPartListener(visibility);
        pages.addDisposeListener(event -> page.removePartListener(visibility));
        Standing.watch(pages, this::refreshStanding);
        pages.showNotice(whenEmpty);
        refresh.run();
    }

    private void refreshStanding() {
        if (getSite().getPage().isPartVisible(this)) {
            show(runs().trace().map(trace -> runs().standing(trace.origin())));
        }
    }

    private void refresh(Pages pages, Content content) {
        if (shownRun != runs().run().map(HistoryEntry::number).orElse(0)) {
            refreshStanding();
        }
        runs().run()
                .ifPresentOrElse(
                        run -> {
                            if (run.number() != shownRun) {
                                shownRun = run.number();
                                // Meanwhile, what is shown of the last run would pass for this one's.
                                pages.showNoticeIfSlow("Going through the run…");
                            }
                            content.show(run.trace(), runs().selection());
                        },
                        () -> pages.showNotice(whenEmpty));
    }

    @Override
    public final void setFocus() {
        focus.run();
    }

    /** Lets a control take all the room that is left. */
    protected static <C extends Control> C filling(C control) {
        GridDataFactory.fillDefaults().grab(true, true).applyTo(control);
        return control;
    }

    /** Uses a background result only if there still is a run, since a notice may have replaced the content. */
    protected final <T> Consumer<T> whileCurrent(Consumer<T> use) {
        return result -> runs().run().ifPresent(run -> use.accept(result));
    }
}
