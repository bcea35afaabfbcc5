package org.synclab.language;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.synclab.model.Scenario;

/** Scenario text as an EMF resource. An unchanged model is saved as it was read, with its comments and layout. */
@NonNullByDefault({})
final class ScenarioResource extends ResourceImpl {
    private ScenarioFile loaded;
    private Scenario asLoaded;
    private byte[] bytes;

    private record Problem(org.synclab.language.Diagnostic cause) implements Resource.Diagnostic {
        @Override
        public String getMessage() {
            return cause.message();
        }

        @Override
        public String getLocation() {
            return cause.file();
        }

        @Override
        public int getLine() {
            return cause.line();
        }

        @Override
        public int getColumn() {
            return cause.column();
        }
    }

    ScenarioResource(URI uri) {
        super(uri);
    }

    @Override
    protected void doLoad(InputStream in, Map<?, ?> options) throws IOException {
        bytes = in.readNBytes(Limits.FILE_SIZE + 1);
        try {
            loaded = ScenarioFile.parse(
                    SourceText.read(getURI().toString(), new ByteArrayInputStream(bytes)), this::open);
        } catch (ScenarioException e) {
            e.diagnostics().forEach(each -> getErrors().add(new Problem(each)));
            throw new IOException(e.getMessage(), e);
        }
        asLoaded = EcoreUtil.copy(loaded.model());
        getContents().add(loaded.model());
        loaded.diagnostics().forEach(each -> (each.isError() ? getErrors() : getWarnings()).add(new Problem(each)));
    }

    @Override
    protected void doSave(OutputStream out, Map<?, ?> options) throws IOException {
        if (getContents().size() != 1 || !(getContents().getFirst() instanceof Scenario scenario)) {
            throw new IOException("a scenario file holds exactly one Scenario");
        }
        boolean unchanged = loaded != null && EcoreUtil.equals(scenario, asLoaded);
        if (!unchanged && loaded != null && !loaded.isWellFormed()) {
            throw new IOException("saving would lose the declarations that have syntax errors");
        }
        out.write(unchanged ? bytes : Syntax.print(scenario).getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void save(Map<?, ?> options) throws IOException {
        // Buffered, so that a refusal leaves the old file as it was.
        Map<Object, Object> buffered = options == null ? new HashMap<>() : new HashMap<>(options);
        buffered.put(OPTION_SAVE_ONLY_IF_CHANGED, OPTION_SAVE_ONLY_IF_CHANGED_MEMORY_BUFFER);
        super.save(buffered);
    }

    private SourceText open(SourceText from, String path) throws IOException {
        URI file = URI.createFileURI(path).resolve(URI.createURI(from.name()));
        try (InputStream in = getURIConverter().createInputStream(file)) {
            return SourceText.read(file.toString(), in);
        }
    }
}
