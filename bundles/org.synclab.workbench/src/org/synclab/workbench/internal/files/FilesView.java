package org.synclab.workbench.internal.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.viewers.ITreeViewerListener;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeExpansionEvent;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.program.Program;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.part.ViewPart;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Jobs;
import org.synclab.workbench.internal.files.Listings.Entry;
import org.synclab.workbench.internal.look.Icons;
import org.synclab.workbench.internal.shell.Parts;
import org.synclab.workbench.internal.shell.Settings;

/** The files of one folder. It only reads. */
@NonNullByDefault({})
public final class FilesView extends ViewPart {
    private static final String FOLDER = "folder";

    private final Listings listings = new Listings(this::update);
    private final Set<Object> expanded = new HashSet<>();
    private TreeViewer tree;
    private Entry toSelect;

    /** The folder being shown, which is at first the one with the copies of the examples. */
    public static Path folder() {
        return Path.of(Settings.text(FOLDER, Settings.examples().toString()));
    }

    /** The folder of the file in front, where new files go. */
    public static Path workingFolder() {
        return Editors.files().reversed().stream()
                .filter(Files::isWritable)
                .flatMap(file -> Stream.ofNullable(file.getParent()))
                .findFirst()
                .orElseGet(FilesView::folder);
    }

    public static void showFolder(Path folder) {
        Settings.setText(FOLDER, folder.toString());
        Parts.reveal(Parts.FILES);
        view().ifPresent(FilesView::start);
    }

    /** Selects a file, and turns to its folder unless it is below the one being shown. A built-in source is passed over. */
    public static void select(Path file) {
        if (!file.startsWith(folder())) {
            if (!Files.isWritable(file)) {
                return;
            }
            Settings.setText(FOLDER, String.valueOf(file.getParent()));
            view().ifPresent(FilesView::start);
        }
        view().ifPresent(view -> {
            for (Path above = file.getParent();
                    above != null && above.startsWith(folder());
                    above = above.getParent()) {
                view.expanded.add(new Entry(above, true));
            }
            view.toSelect = new Entry(file, false);
            view.update();
        });
    }

    private static Optional<FilesView> view() {
        return Parts.created(Parts.FILES, FilesView.class);
    }

    @Override
    public void createPartControl(Composite parent) {
        tree = new TreeViewer(parent, SWT.SINGLE);
        tree.setUseHashlookup(true);
        tree.setContentProvider(listings);
        tree.setLabelProvider(LabelProvider.createTextImageProvider(
                element -> ((Entry) element).name(), element -> Icons.image(icon((Entry) element))));
        tree.addOpenListener(event -> selected().ifPresent(this::open));
        tree.addTreeListener(new ITreeViewerListener() {
            @Override
            public void treeExpanded(TreeExpansionEvent event) {
                expanded.add(event.getElement());
            }

            @Override
            public void treeCollapsed(TreeExpansionEvent event) {
                expanded.remove(event.getElement());
            }
        });
        addTool(
                "Show the folder above",
                "up",
                () -> Optional.ofNullable(folder().getParent()).ifPresent(FilesView::showFolder));
        addTool("Open another folder", "folder", Opener::askForFolder);
        addMenu();
        News.FILES.listen(parent, listings::refresh);
        Shell window = getSite().getShell();
        Listener onReturn = event -> listings.refresh();
        window.addListener(SWT.Activate, onReturn);
        parent.addDisposeListener(disposal -> window.removeListener(SWT.Activate, onReturn));
        start();
        Jobs.onUiThread(() -> Editors.files().reversed().stream()
                .findFirst()
                .filter(file -> file.startsWith(folder()))
                .ifPresent(FilesView::select));
    }

    @Override
    public void setFocus() {
        tree.getControl().setFocus();
    }

    private void start() {
        Path folder = folder();
        listings.clear();
        expanded.clear();
        tree.setInput(new Entry(folder, true));
        setPartName(folder.getFileName() == null ? "Files" : "Files in " + folder.getFileName());
        setTitleToolTip(folder.toString());
    }

    /** A folder's content arrives after it was opened, so it has to be opened again. */
    private void update() {
        if (!tree.getControl().isDisposed()) {
            tree.refresh();
            tree.setExpandedElements(expanded.toArray());
            if (toSelect != null && tree.testFindItem(toSelect) != null) {
                tree.setSelection(new StructuredSelection(toSelect), true);
                toSelect = null;
            }
        }
    }

    private void open(Entry entry) {
        if (!entry.isFolder()) {
            Opener.open(entry.path());
        } else if (expanded.remove(entry)) {
            tree.setExpandedState(entry, false);
        } else {
            expanded.add(entry);
            tree.setExpandedState(entry, true);
        }
    }

    private void addTool(String label, String icon, Runnable work) {
        IAction action = Actions.push(label, work);
        action.setImageDescriptor(Icons.descriptor(icon));
        getViewSite().getActionBars().getToolBarManager().add(action);
    }

    private void addMenu() {
        Actions.contextMenu(tree.getControl(), entries -> {
            Entry entry = selected().orElse(new Entry(folder(), true));
            Path folder = entry.isFolder() ? entry.path() : entry.path().getParent();
            entries.add(Actions.push("&Open", () -> Opener.open(entry.path())));
            entries.add(
                    Actions.push("&Copy Path", () -> Actions.copy(entry.path().toString())));
            entries.add(Actions.push("Show in File &Manager", () -> Program.launch(folder.toString())));
            entries.add(Actions.push("&Refresh", listings::refresh));
        });
    }

    private Optional<Entry> selected() {
        return Optional.ofNullable((Entry) tree.getStructuredSelection().getFirstElement());
    }

    private static String icon(Entry entry) {
        if (entry.isFolder()) {
            return "folder";
        }
        if (Editors.hasEnding(entry.path(), ".trace")) {
            return "trace";
        }
        return Editors.hasEnding(entry.path(), ".java") ? "code" : "file";
    }
}
