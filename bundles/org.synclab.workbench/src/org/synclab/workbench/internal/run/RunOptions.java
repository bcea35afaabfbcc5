package org.synclab.workbench.internal.run;

import java.util.Arrays;
import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.lab.RunRequest.Mode;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.shell.WindowCommands;

/** The mode and the seed, beside Run. */
public final class RunOptions {
    private static final int RANDOM_SEEDS = 10_000;
    private Mode mode = Mode.SIM;
    private @Nullable Text seedField;

    public void addTo(Composite bar) {
        Combo modes = new Combo(bar, SWT.READ_ONLY);
        modes.setItems(Arrays.stream(Mode.values()).map(RunOptions::label).toArray(String[]::new));
        modes.select(mode.ordinal());
        modes.setToolTipText("How Run executes the scenario: in virtual time, live on threads, or live over TCP");
        modes.addListener(SWT.Selection, event -> mode = Mode.values()[modes.getSelectionIndex()]);
        Label label = new Label(bar, SWT.NONE);
        label.setText(" Seed ");
        Text field = new Text(bar, SWT.BORDER);
        field.setMessage("as in file");
        field.setToolTipText("One seed gives one run, on every machine. Empty means the scenario's own seed.");
        field.addVerifyListener(edit -> edit.doit = new StringBuilder(field.getText())
                .replace(edit.start, edit.end, edit.text)
                .toString()
                .strip()
                .matches("\\d{0,18}"));
        field.addListener(SWT.DefaultSelection, event -> WindowCommands.execute("run"));
        seedField = field;
        Look.paint(label, () -> {
            label.setFont(Sizes.font(1, SWT.NORMAL));
            label.setForeground(Tone.TEXT.color());
            label.setBackground(Tone.BAR.color());
            field.setLayoutData(new RowData(Sizes.scaled(66), SWT.DEFAULT));
        });
    }

    private static String label(Mode choice) {
        return switch (choice) {
            case SIM -> "Simulated";
            case THREADS -> "Threads";
            case SOCKETS -> "Sockets";
        };
    }

    Mode mode() {
        return mode;
    }

    /** The seed that was typed, in place of the scenario's own. */
    OptionalLong seed() {
        Text field = seedField;
        String typed = field == null ? "" : field.getText().strip();
        return typed.isEmpty() ? OptionalLong.empty() : OptionalLong.of(Long.parseLong(typed));
    }

    /** Puts another seed into the field, where it stays so that the run can be repeated. */
    void drawSeed() {
        Text field = seedField;
        if (field != null) {
            field.setText(Integer.toString(ThreadLocalRandom.current().nextInt(2, RANDOM_SEEDS)));
        }
    }
}
