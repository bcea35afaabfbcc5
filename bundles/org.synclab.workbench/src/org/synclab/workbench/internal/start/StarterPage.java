package org.synclab.workbench.internal.start;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.synclab.workbench.internal.files.FilesView;
import org.synclab.workbench.internal.look.Icons;
import org.synclab.workbench.internal.look.Sizes;

/** A wizard's only page: a name, a folder, and what to start from. */
@NonNullByDefault({})
final class StarterPage extends WizardPage {
    private final List<Starter> starters;
    private final String suggestedName;
    private Starter chosen;
    private Text name;
    private Text folder;

    StarterPage(String title, String description, String suggestedName, List<Starter> starters) {
        super(title, title, Icons.descriptor("synclab"));
        setDescription(description);
        this.suggestedName = suggestedName;
        this.starters = starters;
        chosen = starters.getFirst();
    }

    @Override
    public void createControl(Composite parent) {
        Composite body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().numColumns(3).margins(12, 8).applyTo(body);
        name = field(body, "&Name", suggestedName, 2);
        folder = field(body, "Fol&der", FilesView.workingFolder().toString(), 1);
        Button browse = new Button(body, SWT.PUSH);
        browse.setText("&Browse…");
        browse.addListener(SWT.Selection, event -> browse());
        Label from = new Label(body, SWT.NONE);
        from.setText("&Start from");
        GridDataFactory.swtDefaults().align(SWT.BEGINNING, SWT.BEGINNING).applyTo(from);
        TableViewer list = new TableViewer(body, SWT.SINGLE | SWT.BORDER | SWT.V_SCROLL);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, true)
                .hint(Sizes.scaled(440), Sizes.scaled(190))
                .applyTo(list.getControl());
        new Label(body, SWT.NONE);
        Label about = new Label(body, SWT.WRAP);
        GridDataFactory.fillDefaults().span(2, 1).hint(100, Sizes.scaled(72)).applyTo(about);
        list.setContentProvider(ArrayContentProvider.getInstance());
        list.setLabelProvider(LabelProvider.createTextProvider(starter -> ((Starter) starter).title()));
        list.setInput(starters);
        list.addSelectionChangedListener(event -> {
            if (event.getStructuredSelection().getFirstElement() instanceof Starter starter) {
                chosen = starter;
                about.setText(LegacyActionTools.escapeMnemonics(starter.description()));
                validate();
            }
        });
        list.setSelection(new StructuredSelection(chosen));
        name.selectAll();
        setControl(body);
    }

    Starter starter() {
        return chosen;
    }

    String name() {
        return name.getText().strip().replaceFirst("\\.(scenario|java)$", "");
    }

    Path folder() {
        return Path.of(folder.getText().strip());
    }

    private Text field(Composite body, String label, String value, int columns) {
        new Label(body, SWT.NONE).setText(label);
        Text text = new Text(body, SWT.BORDER);
        text.setText(value);
        GridDataFactory.fillDefaults()
                .span(columns, 1)
                .grab(true, false)
                .hint(100, SWT.DEFAULT)
                .applyTo(text);
        text.addListener(SWT.Modify, event -> validate());
        return text;
    }

    private void browse() {
        DirectoryDialog dialog = new DirectoryDialog(getShell());
        dialog.setFilterPath(folder.getText());
        Optional.ofNullable(dialog.open()).ifPresent(folder::setText);
    }

    private void validate() {
        Optional<String> objection = name().isEmpty()
                ? Optional.of("Enter a name.")
                : chosen.objection().apply(name()).or(this::objectToFolder);
        setErrorMessage(objection.orElse(null));
        setPageComplete(objection.isEmpty());
    }

    private Optional<String> objectToFolder() {
        try {
            return folder().resolve(name()).isAbsolute()
                    ? Optional.empty()
                    : Optional.of("Enter the folder's whole path, or choose it with Browse.");
        } catch (InvalidPathException e) {
            return Optional.of("That cannot be a file's path: " + e.getReason() + ".");
        }
    }
}
