package org.synclab.workbench.internal.lab;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IEditorPart;
import org.synclab.charts.report.Part;
import org.synclab.grading.Parcels;
import org.synclab.lab.Judgement;
import org.synclab.lab.Wording;
import org.synclab.language.ScenarioException;
import org.synclab.trace.Trace;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;
import org.synclab.ui.views.RunService;
import org.synclab.ui.views.WindowState;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.ui.views.widgets.Saving;
import org.synclab.workbench.internal.files.FilesView;
import org.synclab.workbench.internal.files.Opener;
import org.synclab.workbench.internal.look.Tone;
import org.synclab.workbench.internal.page.Block;
import org.synclab.workbench.internal.page.Inline;
import org.synclab.workbench.internal.run.ReportBlocks;
import org.synclab.workbench.internal.run.Results;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.WindowCommands;

/** The service behind the Lab view: the lab that the student works on, its last score, and what its commands do. */
public final class Labs {
    private final RunService runs;
    private final Results results;
    private @Nullable Handout lab;
    /** The scenario that Run, Step and Check mean on a file to hand in. */
    private @Nullable Path chosen;

    private @Nullable Score score;
    private @Nullable Path noticed;
    private String receipt = "";

    public Labs(RunService runs, Results results) {
        this.runs = runs;
        this.results = results;
    }

    public void askForFolder() {
        DirectoryDialog dialog = new DirectoryDialog(Parts.shell());
        dialog.setText("Open Lab");
        dialog.setMessage("Choose the folder that was handed out, unpacked.");
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(this::open);
    }

    /** Shows the lab in that folder beside the files to hand in, or says why it is none. */
    public void open(Path named) {
        Path folder = named.toAbsolutePath().normalize();
        Jobs.attempt(
                () -> Handout.read(folder),
                this::show,
                failure -> Jobs.tell("Could not open " + folder + " as a lab: "
                        + (failure instanceof ScenarioException mistake
                                ? mistake.getMessage()
                                : Jobs.reason(failure) + ".")));
    }

    /** The same for any folder, of which nothing is said if it is no lab. */
    public void openIfLab(Path folder) {
        Jobs.run("read " + folder, () -> Handout.in(folder), found -> found.ifPresent(this::show));
    }

    /** Hears which file is in front, and takes up its lab, if it has one. */
    public void notice(Path file) {
        if (file.equals(noticed)) {
            return;
        }
        noticed = file;
        if (lab instanceof Handout current && current.files().contains(file)) {
            chosen = current.scenarios().contains(file) ? file : chosen;
            return;
        }
        Jobs.run(
                "read the folder of " + file,
                () -> Handout.around(file),
                found -> found.filter(same -> file.equals(noticed)).ifPresent(around -> {
                    chosen = file;
                    takeUp(around);
                }));
    }

    /** What Run means on that file: one of the lab's scenarios if it is to be handed in, and otherwise itself. */
    public Path scenarioFor(Path file) {
        return lab instanceof Handout current && current.toHandIn().contains(file) && chosen instanceof Path scenario
                ? scenario
                : file;
    }

    /** Whether the file in front is one to hand in. */
    public boolean isSolutionInFront() {
        return Editors.files().reversed().stream()
                .limit(1)
                .anyMatch(file -> !scenarioFor(file).equals(file));
    }

    /** For the report on a run or check of that scenario: what else the lab asks, if it is one of the lab's. */
    public List<Block> beyond(Path scenario) {
        if (!(lab instanceof Handout current) || !current.scenarios().contains(scenario)) {
            return List.of();
        }
        List<Inline> line = new ArrayList<>(List.of(
                Inline.of("This is " + current.nameOf(scenario) + " alone. "),
                Inline.link("Test the whole lab for points", this::test)));
        for (Path other : current.scenarios()) {
            if (!other.equals(scenario)) {
                line.add(Inline.of(", or "));
                line.add(Inline.link("check " + current.nameOf(other), () -> execute("check", other)));
            }
        }
        line.add(Inline.of("."));
        return List.of(new Block.Paragraph(0, "", line));
    }

    /** Judges all of the lab's scenarios, on the text in the editors. */
    public void test() {
        Path folder = lab().orElseThrow().folder();
        Map<Path, String> edited = Editors.texts();
        results.start("Testing the lab", task -> {
            Score reached = Score.of(Handout.read(folder), edited, runs, task);
            return () -> show(reached);
        });
    }

    /** Asks where to write the zip. */
    public void handIn() {
        Saving.ask(Parts.shell(), "Hand In", lab().orElseThrow().name() + "-hand-in", ".zip")
                .ifPresent(this::handIn);
    }

    /** Saves the files to hand in, since they are packed as they are on disk. */
    public void handIn(Path zip) {
        Handout current = lab().orElseThrow();
        for (Path file : current.toHandIn()) {
            if (Parts.page().findEditor(Editors.input(file)) instanceof IEditorPart editor) {
                Parts.page().saveEditor(editor, false);
                if (editor.isDirty() || !Editors.input(file).equals(editor.getEditorInput())) {
                    Jobs.tell("Nothing was packed, since " + current.nameOf(file) + " is not saved.");
                    return;
                }
            }
        }
        Jobs.run("hand in", () -> Parcels.handIn(current.folder(), zip), contents -> {
            News.FILES.send();
            receipt = "Packed " + String.join(", ", contents.packed()) + " into " + zip
                    + ". Upload that file; later changes are not in it.";
            News.LAB.send();
            Parts.reveal(Parts.LAB);
        });
    }

    Optional<Handout> lab() {
        return Optional.ofNullable(lab);
    }

    Optional<Score> score() {
        return Optional.ofNullable(score);
    }

    /** What was last handed in, in words, or empty. */
    String receipt() {
        return receipt;
    }

    /** Executes Run, Step or Check on that scenario, with the student's file in front. */
    void execute(String command, Path scenario) {
        choose(scenario);
        WindowCommands.execute(command);
    }

    /** Shows the run in which an expectation fails, with its steps. */
    void explain(Score.Judged sheet, Judgement judgement) {
        Trace trace = judgement.evidence().orElseThrow();
        List<Part> parts = new ArrayList<>(List.of(Wording.of(sheet.experiment(), judgement, true)));
        if (parts.getFirst() instanceof Part.Expectation told) {
            told.evidence().stream().filter(Part.Steps.class::isInstance).forEach(parts::add);
        }
        List<Block> report = ReportBlocks.of(results, parts);
        report.add(Block.text(Inline.link("Back to the lab's points", () -> Parts.reveal(Parts.LAB))));
        choose(sheet.scenario());
        runs.trust(trace.origin());
        results.show(trace, report);
    }

    private void choose(Path scenario) {
        if (!isSolutionInFront()) {
            Editors.open(lab().orElseThrow().toHandIn().getFirst(), false);
        }
        chosen = scenario;
        News.LAB.send();
    }

    private void show(Handout opened) {
        takeUp(opened);
        Opener.remember(opened.folder());
        FilesView.showFolder(opened.folder());
        opened.toHandIn().reversed().forEach(file -> Editors.open(file, true));
        Parts.reveal(Parts.LAB);
    }

    private void show(Score reached) {
        takeUp(reached.lab());
        score = reached;
        News.LAB.send();
        results.show(
                List.of(Block.text(Inline.of("The points are in the Lab view, which leads to each run that goes wrong.")
                        .in(Tone.FAINT))));
        Parts.reveal(Parts.LAB);
    }

    private void takeUp(Handout next) {
        if (!next.equals(lab)) {
            score = null;
            receipt = "";
        }
        lab = next;
        chosen = chosen instanceof Path earlier && next.scenarios().contains(earlier)
                ? earlier
                : next.scenarios().getFirst();
        WindowState.HAS_LAB.set(true);
        News.LAB.send();
    }
}
