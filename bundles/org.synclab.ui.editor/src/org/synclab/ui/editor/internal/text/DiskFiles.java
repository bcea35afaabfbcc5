package org.synclab.ui.editor.internal.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.operation.IRunnableContext;
import org.eclipse.jface.text.Document;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.source.AnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.ui.IURIEditorInput;
import org.eclipse.ui.texteditor.AbstractDocumentProvider;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.StrayBytes;
import org.synclab.language.Xmi;
import org.synclab.trace.AtomicFiles;

/**
 * Documents for plain files on disk. Unlike the platform's provider it saves atomically, keeps the bytes that are not
 * UTF-8 as they are, and shows an XMI file as the text that it stands for.
 */
@NonNullByDefault({})
final class DiskFiles extends AbstractDocumentProvider {
    private final Dialect dialect;

    /** Each file's modification time when it was last read or written here. */
    private final Map<Object, Long> stamps = new HashMap<>();

    DiskFiles(Dialect dialect) {
        this.dialect = dialect;
    }

    static Path path(Object input) {
        return Path.of(store(input).toString());
    }

    @Override
    protected ElementInfo createElementInfo(Object input) throws CoreException {
        ElementInfo info = super.createElementInfo(input);
        info.fStatus = load(input, info.fDocument);
        return info;
    }

    @Override
    protected IDocument createDocument(Object input) throws CoreException {
        if (!(input instanceof IURIEditorInput)) {
            throw new CoreException(Status.error("This editor opens only files on disk."));
        }
        Document document = new Document();
        Colouring.partition(document, dialect);
        return document;
    }

    @Override
    protected IAnnotationModel createAnnotationModel(Object input) {
        return new AnnotationModel();
    }

    @Override
    protected void doSaveDocument(IProgressMonitor monitor, Object input, IDocument document, boolean overwrite)
            throws CoreException {
        Path file = path(input);
        if (!overwrite && !isDeleted(input) && !isSynchronized(input)) {
            throw new CoreException(new Status(
                    IStatus.WARNING,
                    DiskFiles.class,
                    IResourceStatus.OUT_OF_SYNC_LOCAL,
                    "Another program has changed " + file.getFileName() + ".",
                    null));
        }
        try {
            byte[] bytes = StrayBytes.encode(Xmi.isXmi(file.toString()) ? asXmi(document.get()) : document.get());
            AtomicFiles.writeBytes(file, out -> out.write(bytes));
        } catch (IOException e) {
            throw new CoreException(Status.error("Cannot write " + file + ": " + AtomicFiles.reason(e)));
        }
        stamps.put(input, getModificationStamp(input));
    }

    @Override
    protected void doSynchronize(Object input, IProgressMonitor monitor) {
        ElementInfo info = getElementInfo(input);
        fireElementContentAboutToBeReplaced(input);
        removeUnchangedElementListeners(input, info);
        info.fStatus = load(input, info.fDocument);
        info.fCanBeSaved = false;
        addUnchangedElementListeners(input, info);
        fireElementContentReplaced(input);
        fireElementDirtyStateChanged(input, false);
    }

    @Override
    protected void doResetDocument(Object input, IProgressMonitor monitor) {
        doSynchronize(input, monitor);
    }

    @Override
    public long getModificationStamp(Object input) {
        return store(input).fetchInfo().getLastModified();
    }

    @Override
    public long getSynchronizationStamp(Object input) {
        return stamps.getOrDefault(input, 0L);
    }

    @Override
    public boolean isSynchronized(Object input) {
        return getModificationStamp(input) == getSynchronizationStamp(input);
    }

    @Override
    public boolean isDeleted(Object input) {
        return !store(input).fetchInfo().exists();
    }

    @Override
    public boolean isReadOnly(Object input) {
        return store(input).fetchInfo().getAttribute(EFS.ATTRIBUTE_READ_ONLY);
    }

    @Override
    public boolean isModifiable(Object input) {
        IStatus status = getStatus(input);
        return status != null && status.isOK() && !isReadOnly(input);
    }

    @Override
    protected IRunnableContext getOperationRunner(IProgressMonitor monitor) {
        return null;
    }

    private IStatus load(Object input, IDocument document) {
        stamps.put(input, getModificationStamp(input));
        try {
            Path file = path(input);
            String text = SourceText.read(file).text();
            document.set(Xmi.isXmi(file.toString()) ? text : StrayBytes.decode(Files.readAllBytes(file)));
            return Status.OK_STATUS;
        } catch (IOException e) {
            return Status.error("Cannot read " + path(input) + ": " + AtomicFiles.reason(e));
        } catch (ScenarioException e) {
            return Status.error("Line " + e.diagnostics().getFirst().line() + ": "
                    + e.diagnostics().getFirst().message());
        }
    }

    private static String asXmi(String text) throws CoreException {
        ScenarioFile scenario = ScenarioFile.parse("", text);
        if (!scenario.isWellFormed()) {
            throw new CoreException(Status.error("XMI cannot hold text with syntax errors. Correct line "
                    + scenario.diagnostics().getFirst().line() + ", or save as a .scenario file."));
        }
        try {
            return Xmi.write(scenario.model());
        } catch (ScenarioException e) {
            throw new CoreException(Status.error("Save this as a .scenario file: "
                    + e.diagnostics().getFirst().message() + "."));
        }
    }

    private static IFileStore store(Object input) {
        return EFS.getLocalFileSystem().getStore(((IURIEditorInput) input).getURI());
    }
}
