package org.synclab.ui.editor.internal.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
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
import org.synclab.files.AtomicFiles;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.language.StrayBytes;
import org.synclab.language.Xmi;
import org.synclab.ui.editor.internal.assist.Edit;

/**
 * Documents for plain files on disk. Unlike the platform's provider it saves atomically, keeps the bytes that are not
 * UTF-8 as they are, and shows an XMI file as the text that it stands for.
 */
@NonNullByDefault({})
final class DiskFiles extends AbstractDocumentProvider {
    /** The code of the status with which saving refuses to replace what another program has written. */
    static final int CONFLICT = IResourceStatus.OUT_OF_SYNC_LOCAL;

    private final Dialect dialect;

    /** Each file's fingerprint when it was last read or written here. A time would miss a change that keeps it. */
    private final Map<Object, String> known = new HashMap<>();

    DiskFiles(Dialect dialect) {
        this.dialect = dialect;
    }

    static Path path(Object input) {
        return Path.of(store(input).toString());
    }

    @Override
    protected ElementInfo createElementInfo(Object input) throws CoreException {
        ElementInfo info = super.createElementInfo(input);
        try {
            info.fDocument.set(read(input));
            info.fStatus = Status.OK_STATUS;
        } catch (CoreException e) {
            info.fStatus = e.getStatus();
        }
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
                    CONFLICT,
                    "Another program has changed " + file.getFileName() + ".",
                    null));
        }
        try {
            byte[] bytes = StrayBytes.encode(Xmi.isXmi(file.toString()) ? asXmi(document.get()) : document.get());
            AtomicFiles.writeBytes(file, out -> out.write(bytes));
            known.put(input, fingerprint(bytes));
        } catch (IOException e) {
            throw new CoreException(Status.error("Cannot write " + file + ": " + AtomicFiles.reason(e)));
        }
    }

    /** If the file cannot be read, the document stays as it is. */
    @Override
    protected void doSynchronize(Object input, IProgressMonitor monitor) throws CoreException {
        String text = read(input);
        ElementInfo info = getElementInfo(input);
        fireElementContentAboutToBeReplaced(input);
        removeUnchangedElementListeners(input, info);
        Documents.apply(info.fDocument, Edit.between(info.fDocument.get(), text));
        info.fStatus = Status.OK_STATUS;
        info.fCanBeSaved = false;
        addUnchangedElementListeners(input, info);
        fireElementContentReplaced(input);
        fireElementDirtyStateChanged(input, false);
    }

    @Override
    protected void doResetDocument(Object input, IProgressMonitor monitor) throws CoreException {
        doSynchronize(input, monitor);
    }

    @Override
    public long getModificationStamp(Object input) {
        return store(input).fetchInfo().getLastModified();
    }

    @Override
    public long getSynchronizationStamp(Object input) {
        return isSynchronized(input) ? getModificationStamp(input) : 0;
    }

    @Override
    public boolean isSynchronized(Object input) {
        try {
            return fingerprint(bytes(path(input))).equals(known.get(input));
        } catch (IOException e) {
            return false;
        }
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

    /** What the document's text was made from, to tell later whether the file has changed since. */
    String base(Object input) {
        return known.getOrDefault(input, "");
    }

    /** Puts back a text that was never saved, also if its file is gone or cannot be read. */
    void restore(Object input, String base, String text) {
        ElementInfo info = getElementInfo(input);
        known.put(input, base);
        info.fStatus = Status.OK_STATUS;
        Documents.apply(info.fDocument, Edit.between(info.fDocument.get(), text));
        setCanSaveDocument(input);
    }

    private String read(Object input) throws CoreException {
        Path file = path(input);
        try {
            byte[] bytes = bytes(file);
            String text = SourceText.read(file.toString(), new ByteArrayInputStream(bytes))
                    .text();
            known.put(input, fingerprint(bytes));
            return Xmi.isXmi(file.toString()) ? text : StrayBytes.decode(bytes);
        } catch (IOException e) {
            throw new CoreException(Status.error("Cannot read " + file + ": " + AtomicFiles.reason(e)));
        } catch (ScenarioException e) {
            Diagnostic first = e.diagnostics().getFirst();
            throw new CoreException(Status.error("Line " + first.line() + ": " + first.message()));
        }
    }

    /** Enough of a file to see that it is too large. */
    private static byte[] bytes(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(Limits.XMI_SIZE + 1);
        }
    }

    private static String fingerprint(byte[] bytes) {
        return UUID.nameUUIDFromBytes(bytes).toString();
    }

    private static String asXmi(String text) throws CoreException {
        ScenarioFile scenario = ScenarioFile.parse("", text);
        if (!scenario.isWellFormed()) {
            throw new CoreException(Status.error("XMI cannot hold text with syntax errors. Correct line "
                    + scenario.diagnostics().getFirst().line() + ", or save as a .scenario file."));
        }
        try {
            return Xmi.write(scenario);
        } catch (ScenarioException e) {
            throw new CoreException(Status.error("Save this as a .scenario file: "
                    + e.diagnostics().getFirst().message() + "."));
        }
    }

    private static IFileStore store(Object input) {
        return EFS.getLocalFileSystem().getStore(((IURIEditorInput) input).getURI());
    }
}
