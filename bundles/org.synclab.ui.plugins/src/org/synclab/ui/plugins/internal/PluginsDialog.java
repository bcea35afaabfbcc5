package org.synclab.ui.plugins.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.synclab.lab.Catalog;
import org.synclab.plugins.Plugin;
import org.synclab.plugins.PluginException;
import org.synclab.plugins.PluginTemplate;
import org.synclab.plugins.Plugins;
import org.synclab.ui.views.Editors;
import org.synclab.ui.views.News;
import org.synclab.ui.views.widgets.Jobs;

/** Lists the plugins, and does what the {@code plugin} commands do. */
@NonNullByDefault({})
final class PluginsDialog extends Dialog {

    private TableViewer table;
    private Text report;
    private Composite buttons;
    private Composite offers;
    private Button remove;

    PluginsDialog(Shell parent) {
        super(parent);
    }

    @Override
    protected boolean isResizable() {
        return true;
    }

    @Override
    protected void configureShell(Shell shell) {
        super.configureShell(shell);
        shell.setText("Plugins");
    }

    @Override
    protected Control createDialogArea(Composite parent) {
        Composite area = (Composite) super.createDialogArea(parent);
        GridLayoutFactory.swtDefaults()
                .numColumns(2)
                .margins(12, 12)
                .spacing(10, 10)
                .applyTo(area);
        createTable(area);

        buttons = WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults().create())
                .layoutData(GridDataFactory.fillDefaults().create())
                .create(area);
        button(buttons, "&Install Jar…", this::installJar);
        button(buttons, "&Build and Install…", this::buildAndInstall);
        button(buttons, "&New Plugin…", () -> createPlugin(false));
        button(buttons, "New &Kind…", () -> createPlugin(true));
        remove = button(buttons, "&Remove", () -> remove(selected()));

        offers = WidgetFactory.composite(SWT.NONE)
                .layout(GridLayoutFactory.fillDefaults()
                        .numColumns(2)
                        .spacing(10, 4)
                        .create())
                .layoutData(GridDataFactory.fillDefaults().span(2, 1).create())
                .create(area);

        report = new Text(area, SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL | SWT.BORDER);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .hint(1, convertHeightInCharsToPixels(5))
                .applyTo(report);
        perform(() -> Plugins.list().isEmpty()
                ? "No plugins are installed. A plugin adds algorithms, kinds of problem and examples."
                : "Select a plugin to see where it is, or why it is not in use.");
        applyDialogFont(area);
        return area;
    }

    @Override
    protected void createButtonsForButtonBar(Composite parent) {
        createButton(parent, IDialogConstants.OK_ID, IDialogConstants.CLOSE_LABEL, true);
    }

    private void createTable(Composite parent) {
        Composite holder = new Composite(parent, SWT.NONE);
        holder.setLayout(new TableColumnLayout());
        GridDataFactory.fillDefaults()
                .grab(true, true)
                .hint(convertWidthInCharsToPixels(80), convertHeightInCharsToPixels(12))
                .applyTo(holder);
        table = new TableViewer(holder, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        table.getTable().setHeaderVisible(true);
        table.setContentProvider(ArrayContentProvider.getInstance());
        column("Plugin", 3, Plugin::id);
        column("Version", 2, Plugin::version);
        column("Algorithms", 4, plugin -> String.join(", ", plugin.algorithms()));
        column("State", 2, plugin -> plugin.problem().isPresent() ? "Not in use" : "In use");
        table.addSelectionChangedListener(event -> {
            Plugin plugin = selected();
            remove.setEnabled(plugin != null);
            if (plugin != null) {
                report.setText(plugin.problem()
                                .map(problem -> "Not in use: " + problem + ".\n")
                                .orElse("")
                        + plugin.file());
            }
        });
    }

    private void column(String title, int weight, Function<Plugin, String> text) {
        TableViewerColumn column = new TableViewerColumn(table, SWT.LEFT);
        column.getColumn().setText(title);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply((Plugin) row)));
        ((TableColumnLayout) table.getTable().getParent().getLayout())
                .setColumnData(column.getColumn(), new ColumnWeightData(weight));
    }

    private static Button button(Composite parent, String label, Runnable action) {
        return WidgetFactory.button(SWT.PUSH)
                .text(label)
                .layoutData(GridDataFactory.fillDefaults().create())
                .onSelect(event -> action.run())
                .create(parent);
    }

    private Plugin selected() {
        return (Plugin) table.getStructuredSelection().getFirstElement();
    }

    private void remove(Plugin plugin) {
        perform(() -> "Removed " + Plugins.remove(plugin.id()).id() + ".");
    }

    private void installJar() {
        FileDialog chooser = new FileDialog(getShell(), SWT.OPEN);
        chooser.setText("Install a Plugin");
        chooser.setFilterExtensions(new String[] {"*.jar"});
        String jar = chooser.open();
        if (jar != null) {
            perform(() -> install(Path.of(jar)));
        }
    }

    private void buildAndInstall() {
        String folder = chooseFolder("Choose the Plugin's Folder");
        if (folder != null) {
            perform(() -> install(Plugins.build(Path.of(folder))));
        }
    }

    private void createPlugin(boolean withKind) {
        InputDialog id = new InputDialog(
                getShell(),
                "New Plugin",
                "Its files will open in the editor. When they are ready, choose Build and Install.\n\nThe id of the plugin and of its "
                        + (withKind ? "kind of problem:" : "algorithm:"),
                withKind ? "my-kind" : "my-mutex",
                typed -> PluginTemplate.objectTo(typed).orElse(null));
        String parent = id.open() == OK ? chooseFolder("Choose Where to Put the Plugin's Folder") : null;
        if (parent != null) {
            Jobs.attempt(
                    () -> filesToEdit(
                            withKind
                                    ? PluginTemplate.writeKind(Path.of(parent), id.getValue())
                                    : PluginTemplate.write(Path.of(parent), id.getValue())),
                    files -> {
                        close();
                        files.forEach(file -> Editors.open(file, true));
                    },
                    this::showFailure);
        }
    }

    /** A new plugin's scenarios, and last its algorithm. The list of what it brings needs no change at first. */
    private static List<Path> filesToEdit(Path plugin) throws IOException {
        try (Stream<Path> files =
                Stream.concat(Files.walk(plugin.resolve("examples")), Files.walk(plugin.resolve("src")))) {
            return files.filter(file -> Editors.hasEnding(file, ".scenario") || Editors.hasEnding(file, ".java"))
                    .filter(file -> !file.endsWith("Library.java"))
                    .toList();
        }
    }

    private String chooseFolder(String title) {
        DirectoryDialog chooser = new DirectoryDialog(getShell());
        chooser.setText(title);
        Editors.scenarioFile().map(Path::getParent).ifPresent(folder -> chooser.setFilterPath(folder.toString()));
        return chooser.open();
    }

    private static String install(Path jar) throws PluginException {
        Plugin plugin = Plugins.install(jar);
        return "Installed " + plugin.id() + " " + plugin.version() + ". Scenarios can use it at once.";
    }

    /** Does something in the background, and shows what it has to tell the user. */
    private void perform(Callable<String> deed) {
        buttons.setEnabled(false);
        offers.setEnabled(false);
        report.setText("Working…");
        Jobs.attempt(deed, this::show, this::showFailure);
    }

    private void showFailure(Throwable failure) {
        show(failure instanceof PluginException ? failure.getMessage() : "That failed: " + Jobs.reason(failure) + ".");
    }

    private record State(List<Plugin> installed, List<Catalog.Offer> offered) {}

    private void show(String outcome) {
        News.PLUGINS.send();
        Jobs.run("list the plugins", () -> new State(Plugins.list(), Plugins.available()), state -> {
            if (!report.isDisposed()) {
                table.setInput(state.installed());
                offer(state);
                buttons.setEnabled(true);
                remove.setEnabled(selected() != null);
                report.setText(outcome);
            }
        });
    }

    /** A button for each plugin that comes with SyncLab. The dialog grows to hold them when they are first known. */
    private void offer(State state) {
        boolean first = offers.getChildren().length == 0;
        Stream.of(offers.getChildren()).forEach(Control::dispose);
        for (Catalog.Offer offer : state.offered()) {
            boolean installed =
                    state.installed().stream().anyMatch(plugin -> plugin.id().equals(offer.id()));
            button(
                    offers,
                    (installed ? "Reinstall " : "Install ") + offer.id(),
                    () -> perform(() -> install(offer.jar())));
            WidgetFactory.label(SWT.NONE)
                    .text(offer.description() + ": " + String.join(", ", offer.algorithms()))
                    .create(offers);
        }
        offers.setEnabled(true);
        if (first && !state.offered().isEmpty()) {
            getShell().pack(true);
            constrainShellSize();
        }
        getShell().layout(true, true);
    }
}
