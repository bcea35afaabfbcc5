package org.synclab.workbench.internal.start;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;
import org.synclab.examples.Example;
import org.synclab.examples.ExampleLibrary;
import org.synclab.examples.Topic;
import org.synclab.lab.Catalog;
import org.synclab.ui.views.Installed;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.manual.ManualView;
import org.synclab.workbench.internal.shell.WindowCommands;

/** Says what to do first, and offers the examples by topic. */
@NonNullByDefault({})
public final class WelcomeView extends ViewPart {
    private static final int NARROWEST_CARD = 330;

    private final List<Card> topicCards = new ArrayList<>();
    private ScrolledComposite scroller;
    private Composite body;
    private Composite topics;
    private Composite examples;
    private Label offersTitle;
    private Composite offers;
    private ExampleLibrary shown;

    /** The topic to show once a plugin has brought it. */
    private String wanted = "";

    @Override
    public void createPartControl(Composite parent) {
        scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
        scroller.setExpandHorizontal(true);
        scroller.setExpandVertical(true);
        scroller.setShowFocusedControl(true);
        body = panel(scroller);
        GridLayoutFactory.fillDefaults().margins(24, 16).spacing(0, 10).applyTo(body);
        scroller.setContent(body);
        label("Welcome to SyncLab", 1.6, SWT.BOLD, Tone.TEXT);
        label(
                "Pick an example, and it opens on the left as your own copy. Then Run shows one execution, Step lets you"
                        + " choose every move, and Check tries all of them to find a deadlock or another bug.",
                1,
                SWT.NORMAL,
                Tone.FAINT);
        Card first = new Card(
                body,
                "New here? Find a deadlock in two clicks",
                "Click here to open four philosophers who share forks, and then press Check in the toolbar.",
                Examples::openDeadlock);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(first);
        Composite actions = row();
        new Card(actions, "First lab in ten minutes", "", () -> ManualView.open("first-lab.md"));
        new Card(actions, "New scenario…", "", NewScenarioWizard::open);
        new Card(actions, "New algorithm…", "", NewAlgorithmWizard::open);
        new Card(actions, "Open file…", "", Opener::askForFile);
        new Card(actions, "Open folder…", "", Opener::askForFolder);
        new Card(actions, "Open a handed-out lab…", "", () -> WindowCommands.execute("openLab"));
        GridDataFactory.fillDefaults().indent(0, 8).applyTo(label("Examples and labs", 1.25, SWT.BOLD, Tone.TEXT));
        topics = row();
        examples = panel(body);
        GridLayoutFactory.fillDefaults().equalWidth(true).spacing(8, 8).applyTo(examples);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(examples);
        offersTitle = label("More algorithms, one click to install", 1.25, SWT.BOLD, Tone.TEXT);
        GridDataFactory.fillDefaults().indent(0, 8).applyTo(offersTitle);
        offersTitle.setVisible(false);
        offers = row();
        News.PLUGINS.listen(scroller, this::load);

        scroller.addListener(SWT.Resize, event -> fit());
        Look.paint(scroller, this::fit);
        load();
    }

    /** Reads the examples again, as a plugin that was installed meanwhile may have brought some. */
    private void load() {
        Jobs.run("read the examples", Examples::library, library -> {
            if (!topics.isDisposed() && !library.equals(shown)) {
                shown = library;
                topicCards.forEach(Control::dispose);
                topicCards.clear();
                library.topics().stream()
                        .map(topic -> topic.examples().isEmpty()
                                ? new Topic(topic.title(), Examples.labsIn(topic), List.of())
                                : topic)
                        .filter(topic -> !topic.examples().isEmpty())
                        .forEach(topic -> topicCards.add(new Card(topics, topic.title(), "", () -> choose(topic))));
                choose(library.topics().stream()
                        .filter(topic -> topic.title().equals(wanted))
                        .findFirst()
                        .orElse(library.topics().getFirst()));
                Jobs.run("list the plugins", Installed::offers, this::offer);
            }
        });
    }

    private void offer(List<Catalog.Offer> plugins) {
        if (!offers.isDisposed()) {
            Arrays.stream(offers.getChildren()).forEach(Control::dispose);
            for (Catalog.Offer plugin : plugins) {
                new Card(offers, plugin.description(), "", () -> install(plugin))
                        .setToolTipText("Installs the plugin " + plugin.id() + ", with "
                                + String.join(", ", plugin.algorithms()));
            }
            offersTitle.setVisible(!plugins.isEmpty());
            fit();
        }
    }

    private void install(Catalog.Offer plugin) {
        Jobs.run("install the plugin " + plugin.id(), () -> Installed.install(plugin), id -> {
            wanted = ExampleLibrary.titleOf(id);
            News.PLUGINS.send();
        });
    }

    @Override
    public void setFocus() {
        scroller.forceFocus();
        load();
    }

    private void choose(Topic topic) {
        topicCards.forEach(card -> card.setChosen(topic.title().equals(card.label())));
        Arrays.stream(examples.getChildren()).forEach(Control::dispose);
        for (Example example : topic.examples()) {
            Card card = new Card(examples, example.title(), example.summary(), () -> Examples.open(example));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(100, SWT.DEFAULT)
                    .applyTo(card);
        }
        fit();
    }

    private void fit() {
        int width = scroller.getClientArea().width;
        ((GridLayout) examples.getLayout()).numColumns = Math.max(1, width / Sizes.scaled(NARROWEST_CARD));
        scroller.setMinHeight(body.computeSize(width, SWT.DEFAULT, true).y);
        scroller.getVerticalBar().setIncrement(Sizes.scaled(20));
        body.layout(true, true);
    }

    private Label label(String text, double size, int style, Tone tone) {
        Label label = new Label(body, SWT.WRAP);
        label.setText(text);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(label);
        Look.paint(label, () -> {
            label.setFont(Sizes.font(size, style));
            label.setForeground(tone.color());
            label.setBackground(Tone.PAPER.color());
        });
        return label;
    }

    private Composite row() {
        Composite row = panel(body);
        RowLayoutFactory.fillDefaults().wrap(true).spacing(6).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).hint(100, SWT.DEFAULT).applyTo(row);
        return row;
    }

    private static Composite panel(Composite parent) {
        Composite panel = new Composite(parent, SWT.NONE);
        Look.paint(panel, () -> panel.setBackground(Tone.PAPER.color()));
        return panel;
    }
}
