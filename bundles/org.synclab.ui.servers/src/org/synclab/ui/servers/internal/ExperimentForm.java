package org.synclab.ui.servers.internal;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.servers.Experiment;
import org.synclab.servers.ServerAddress;
import org.synclab.servers.ServerModel;
import org.synclab.servers.Work;

/** The controls that describe an experiment. */
final class ExperimentForm {
    private static final int SPACING = 10;

    private final Map<ServerModel, Button> models = new EnumMap<>(ServerModel.class);
    private final Text clients;
    private final Text loops;
    private final Text delay;
    private final Combo work;
    private final Text pool;
    private final Text against;

    ExperimentForm(Composite parent) {
        Experiment usual = Experiment.DEFAULT;
        Composite choices = row(parent);
        for (ServerModel model : ServerModel.values()) {
            Button choice = new Button(choices, SWT.CHECK);
            choice.setText(model.id());
            choice.setToolTipText(describe(model));
            choice.setSelection(usual.models().contains(model));
            models.put(model, choice);
        }
        Composite load = row(parent);
        String counts = usual.clients().stream().map(String::valueOf).collect(Collectors.joining(", "));
        clients = field(load, "Clients", counts, 11, "The numbers of simultaneous clients to measure with");
        loops = field(load, "Requests each", usual.loops(), 5, "How many requests each client sends");
        delay = field(load, "Delay (ms)", usual.delayMs(), 5, "How much work each request asks for");
        work = new Combo(labelled(load, "Work"), SWT.READ_ONLY);
        work.setItems("sleeping", "computing");
        work.select(usual.work().ordinal());
        pool = field(load, "Pool size", usual.pool(), 4, "How many workers a pool has");
        against = field(load, "Your own server", "", 16, "Also measures a server that you have started yourself");
        against.setMessage("localhost:7000");
    }

    /** Throws an {@link IllegalArgumentException} that says what to correct. */
    Experiment read() {
        List<ServerModel> chosen = models.entrySet().stream()
                .filter(choice -> choice.getValue().getSelection())
                .map(Map.Entry::getKey)
                .toList();
        return new Experiment(
                chosen,
                Optional.of(against.getText()).filter(text -> !text.isBlank()).map(ServerAddress::parse),
                Arrays.stream(clients.getText().split("[\\s,;]+"))
                        .filter(count -> !count.isEmpty())
                        .map(count -> number("clients", count))
                        .toList(),
                number("requests", loops.getText()),
                number("delay", delay.getText()),
                Work.values()[work.getSelectionIndex()],
                number("pool", pool.getText()));
    }

    private static int number(String name, String text) {
        try {
            return Integer.parseInt(text.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(name + " must be a whole number, not \"" + text + "\"", e);
        }
    }

    private static String describe(ServerModel model) {
        return switch (model) {
            case ITERATIVE -> "One request at a time";
            case MULTIPLEX -> "One thread that takes turns among the requests";
            case THREAD -> "A new thread for each request";
            case THREAD_POOL -> "A fixed number of threads";
            case PROCESS -> "A new process for each connection";
            case PROCESS_POOL -> "A manager with a fixed number of worker processes";
        };
    }

    private static Composite row(Composite parent) {
        Composite row = new Composite(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(SPACING).wrap(true).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    private static Composite labelled(Composite parent, String label) {
        Composite pair = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(pair);
        new Label(pair, SWT.NONE).setText(label);
        return pair;
    }

    private static Text field(Composite parent, String label, Object value, int characters, String help) {
        Text text = new Text(labelled(parent, label), SWT.BORDER);
        text.setText(String.valueOf(value));
        text.setToolTipText(help);
        int width = characters * text.getFont().getFontData()[0].getHeight();
        GridDataFactory.fillDefaults()
                .hint(width, SWT.DEFAULT)
                .grab(true, false)
                .applyTo(text);
        return text;
    }
}
