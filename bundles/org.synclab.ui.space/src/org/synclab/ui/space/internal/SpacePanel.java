package org.synclab.ui.space.internal;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.language.ScenarioException;
import org.synclab.linda.TypedOperation;
import org.synclab.space.Operation;
import org.synclab.space.Snapshot;
import org.synclab.space.Template;
import org.synclab.transport.space.SpaceAddress;

/** The controls of the view, and what they do. */
final class SpacePanel implements Attachment.Observer {
    private static final String DETACHED = "Not attached. Start a server with \"synclab serve\", and attach to it.";
    private static final int LONGEST_LINE = 200;

    private final Consumer<String> remember;
    private final AddressBar bar;
    private final Label status;
    private final SpaceTables tables;
    private final Text operation;
    private final Button run;
    private final Button take;
    private final Label outcome;
    private @Nullable Attachment attachment;
    private boolean reachable;
    private boolean busy;

    SpacePanel(Composite parent, String address, Consumer<String> remember) {
        this.remember = remember;
        GridLayoutFactory.swtDefaults().applyTo(parent);
        bar = new AddressBar(parent, address, this::toggle);
        status = line(parent);
        tables = new SpaceTables(parent, this::enable);

        Composite row = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(4).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        WidgetFactory.label(SWT.NONE).text("Operation").create(row);
        operation = WidgetFactory.text(SWT.BORDER)
                .message("out(\"job\", 1)  or  in(\"job\", _)")
                .create(row);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .applyTo(operation);
        operation.addListener(SWT.DefaultSelection, event -> runTyped());
        run = WidgetFactory.button(SWT.PUSH).onSelect(event -> runOrStop()).create(row);
        take = WidgetFactory.button(SWT.PUSH)
                .text("Take Selected")
                .onSelect(event -> takeSelected())
                .create(row);
        outcome = line(parent);

        say(status, DETACHED);
        enable();
        parent.addDisposeListener(event -> disconnect());
    }

    private static Label line(Composite parent) {
        Label label = new Label(parent, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT).applyTo(label);
        return label;
    }

    void setFocus() {
        if (reachable) {
            operation.setFocus();
        } else {
            bar.setFocus();
        }
    }

    private void toggle() {
        if (attachment != null) {
            detach(DETACHED);
            return;
        }
        try {
            SpaceAddress address = SpaceAddress.parse(bar.text());
            attachment = new Attachment(address, bar.security(), status.getDisplay(), this);
            remember.accept(address.toString());
            say(status, "Connecting…");
            enable();
        } catch (IllegalArgumentException | IOException e) {
            failed(String.valueOf(e.getMessage()));
        }
    }

    private void detach(String why) {
        disconnect();
        tables.show(List.of(), List.of());
        say(status, why);
        say(outcome, "");
        enable();
    }

    private void disconnect() {
        Optional.ofNullable(attachment).ifPresent(Attachment::close);
        attachment = null;
        reachable = false;
        busy = false;
    }

    @Override
    public void changed(Snapshot space) {
        reachable = true;
        tables.show(space.tuples(), space.waiters());
        String leased = space.leasedCount() == 0 ? "" : ", " + space.leasedCount() + " on lease";
        say(
                status,
                space.tupleCount() + (space.tupleCount() == 1 ? " tuple" : " tuples")
                        + shown(space.tuples(), space.tupleCount()) + leased + ", " + space.waiterCount() + " waiting"
                        + shown(space.waiters(), space.waiterCount()));
        enable();
    }

    private static String shown(List<?> rows, int count) {
        return rows.size() == count ? "" : " (the oldest " + rows.size() + " are shown)";
    }

    @Override
    public void lost(String reason) {
        reachable = false;
        say(status, StringUtils.capitalize(reason) + ". This is the last that was seen; trying again…");
        enable();
    }

    @Override
    public void failed(String reason) {
        detach("Not attached: " + reason + ".");
    }

    private void runOrStop() {
        if (busy) {
            Objects.requireNonNull(attachment).stopWaiting();
        } else {
            runTyped();
        }
    }

    private void runTyped() {
        try {
            if (!operation.getText().isBlank()) {
                perform(TypedOperation.parse(operation.getText()));
            }
        } catch (ScenarioException e) {
            say(outcome, "Not understood: " + e.diagnostics().getFirst().message());
            operation.setSelection(e.diagnostics().getFirst().column() - 1);
        }
    }

    private void takeSelected() {
        tables.selected()
                .ifPresent(tuple -> perform(new TypedOperation.Ask(Operation.INP, Template.copyOf(tuple.fields()))));
    }

    private void perform(TypedOperation typed) {
        Attachment current = attachment;
        if (current == null || busy || !reachable) {
            return;
        }
        String verb = typed instanceof TypedOperation.Ask ask ? ask.operation().takes() ? "Took " : "Read " : "Put ";
        busy = true;
        say(outcome, "Waiting…");
        enable();
        current.perform(
                space -> typed.perform(space, Optional.empty())
                        .map(tuple -> verb + tuple)
                        .orElse("No tuple matches."),
                sentence -> {
                    busy = false;
                    say(outcome, sentence);
                    enable();
                });
    }

    private void enable() {
        bar.showAttached(attachment != null);
        run.setText(busy ? "Stop" : "Run");
        run.setEnabled(reachable || busy);
        run.requestLayout();
        take.setEnabled(reachable && !busy && tables.selected().isPresent());
    }

    private static void say(Label label, String text) {
        label.setText(LegacyActionTools.escapeMnemonics(StringUtils.abbreviate(text, LONGEST_LINE)));
        label.requestLayout();
    }
}
