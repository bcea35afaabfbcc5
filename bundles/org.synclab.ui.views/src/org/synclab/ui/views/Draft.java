package org.synclab.ui.views;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.synclab.lab.Experiment;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;

/**
 * The scenario that the user is working on, as it stands in the editors, saved or not. Any thread may use it.
 *
 * @param file where it is
 * @param openFiles the text of every open file, which counts instead of what is on disk
 */
public record Draft(Path file, Map<Path, String> openFiles) implements SourceProvider {
    /** Reads it, and runs none of its code. */
    public ScenarioFile parse() {
        return ScenarioFile.parse(source(), this);
    }

    /** May compile Java, so not for the UI thread. */
    public Experiment load() {
        return Installed.lab().load(source(), this, Map.of());
    }

    @Override
    public SourceText open(SourceText from, String path) throws IOException {
        Path named = Path.of(from.name()).resolveSibling(path).normalize();
        String edited = openFiles.get(named);
        return edited == null ? FILES.open(from, path) : new SourceText(named.toString(), edited);
    }

    /** The text of any file, if it can be read. */
    public Optional<String> textOf(Path other) {
        try {
            return Optional.of(new Draft(other, openFiles).source().text());
        } catch (UncheckedIOException | ScenarioException unreadable) {
            return Optional.empty();
        }
    }

    /** Its text. If the editor could not read the file, neither can this, and it says why. */
    public SourceText source() {
        try {
            String edited = openFiles.get(file);
            return edited == null ? SourceText.read(file) : new SourceText(file.toString(), edited);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
