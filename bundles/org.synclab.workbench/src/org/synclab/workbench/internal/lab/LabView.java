package org.synclab.workbench.internal.lab;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.part.ViewPart;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Look;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.look.IconButton;
import org.synclab.workbench.internal.look.IconButton.Rank;
import org.synclab.workbench.internal.look.Sizes;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.manual.Markdown;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.page.Page;
import org.synclab.workbench.internal.shell.WindowCommands;

/** A lab's hand-out and its points, under the total. */
@NonNullByDefault({})
public final class LabView extends ViewPart {
    private Labs labs;
    private Label total;
    private Tone tone = Tone.TEXT;
    private Page page;
    private Shown shown;
    private List<Block> handout = List.of();

    private record Shown(Optional<Handout> lab, Optional<Score> score, boolean stale, String receipt) {}

    @Override
    public void createPartControl(Composite parent) {
        labs = getSite().getService(Labs.class);
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        Composite bar = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(3).margins(8, 2).applyTo(bar);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(bar);
        total = new Label(bar, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(total);
        button(bar, "test", "Test the lab", "testLab", "Judge all of the lab's scenarios, for points");
        button(bar, "save", "Hand in…", "handIn", "Save your files, and pack them into a zip to upload");
        Look.paint(bar, () -> {
            bar.setBackground(Tone.BAR.color());
            total.setBackground(Tone.BAR.color());
            total.setForeground(tone.color());
            total.setFont(Sizes.font(1.1, SWT.BOLD));
        });
        page = new Page(parent, 20);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(page.control());
        News.LAB.listen(parent, this::update);
        News.TEXT.listen(parent, this::update);
        update();
    }

    @Override
    public void setFocus() {
        page.control().setFocus();
    }

    private void update() {
        Shown before = shown;
        Shown now = new Shown(
                labs.lab(), labs.score(), labs.score().flatMap(Score::changed).isPresent(), labs.receipt());
        if (now.equals(before)) {
            return;
        }
        shown = now;
        if (now.lab().isEmpty()) {
            page.show(List.of(Block.text(
                    Inline.link("Open the lab's folder", labs::askForFolder),
                    Inline.of(" that your instructor has handed out, or pick a lab on the "),
                    Inline.link("welcome page", () -> WindowCommands.execute("welcome")),
                    Inline.of("."))));
            return;
        }
        Handout lab = now.lab().get();
        if (before == null || !before.lab().equals(now.lab())) {
            handout = lab.text().isBlank()
                    ? List.of(Block.heading(1, Inline.of(lab.name())))
                    : Markdown.parse(lab.text(), address -> follow(lab, address), address -> picture(lab, address));
        }
        int top = page.control().getTopIndex();
        show(lab, now);
        if (before != null
                && before.score().equals(now.score())
                && before.receipt().equals(now.receipt())
                && before.lab().equals(now.lab())) {
            page.control().setTopIndex(top);
        }
    }

    /** Once there are points, they come before the hand-out. */
    private void show(Handout lab, Shown now) {
        Inline sum = PointsPage.total(lab, now.score());
        tone = sum.tone();
        total.setText(Look.plain(sum.text()));
        total.setForeground(tone.color());
        total.requestLayout();
        List<Block> blocks = new ArrayList<>();
        blocks.add(Block.text(Inline.of("You hand in "
                        + lab.toHandIn().stream().map(lab::nameOf).collect(Collectors.joining(", ")) + ".")
                .in(Tone.FAINT)));
        PointsPage.of(labs, lab, now.score()).forEach(block -> blocks.add(now.stale() ? block.faded() : block));
        if (now.score().isEmpty()) {
            blocks.addFirst(Block.heading(2, Inline.of("What is tested")));
        }
        blocks.addAll(now.score().isEmpty() ? 0 : blocks.size(), handout);
        if (!now.receipt().isEmpty()) {
            blocks.addFirst(Block.text(Inline.of(now.receipt()).bold()));
        }
        page.show(blocks);
    }

    private static void follow(Handout lab, String address) {
        if (address.matches("https?://.*")) {
            Program.launch(address);
        } else {
            fileIn(lab, address).ifPresentOrElse(Opener::open, () -> Jobs.tell("The lab has no file " + address + "."));
        }
    }

    private static Optional<ImageData> picture(Handout lab, String address) {
        try {
            return fileIn(lab, address).map(file -> new ImageData(file.toString()));
        } catch (SWTException noPicture) {
            return Optional.empty();
        }
    }

    private static Optional<Path> fileIn(Handout lab, String address) {
        try {
            return Optional.of(lab.folder()
                            .resolve(address.replaceFirst("#.*", "").replace("%20", " "))
                            .normalize())
                    .filter(file -> file.startsWith(lab.folder()) && Files.isRegularFile(file));
        } catch (InvalidPathException noFile) {
            return Optional.empty();
        }
    }

    private static void button(Composite bar, String icon, String label, String command, String tip) {
        WindowCommands.attach(
                new IconButton(bar, Rank.USUAL, icon, label, () -> WindowCommands.execute(command)), command, tip);
    }
}
