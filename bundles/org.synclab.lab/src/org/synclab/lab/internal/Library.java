package org.synclab.lab.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.synclab.language.Diagnostic;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.Xmi;
import org.synclab.model.Algorithm;
import org.synclab.model.Init;

/** A file with neither {@code init} nor {@code algorithm}. Nothing happens in it, so it would pass any check. */
public final class Library {
    private static final int MOST_READ = 200;

    private Library() {}

    /** Throws a {@link ScenarioException} for such a file, which names the scenarios to check instead. */
    public static void refuseToCheck(ScenarioFile file) {
        if (!runs(file)) {
            List<String> users = usersOf(file.source());
            throw new ScenarioException(Diagnostic.error(
                    file.source().start(),
                    "there is nothing to check, since this file has neither 'init' nor 'algorithm'"
                            + (users.isEmpty() ? "" : "; check a scenario that uses it: " + String.join(", ", users))));
        }
    }

    private static boolean runs(ScenarioFile file) {
        return file.first(Init.class).isPresent() || file.first(Algorithm.class).isPresent();
    }

    private static List<String> usersOf(SourceText source) {
        try {
            Path library = Path.of(source.name()).toAbsolutePath().normalize();
            try (Stream<Path> beside = Files.list(library.getParent())) {
                return beside.filter(path -> path.toString().endsWith(".scenario") || Xmi.isXmi(path.toString()))
                        .filter(Files::isRegularFile)
                        .sorted()
                        .limit(MOST_READ)
                        .filter(path -> uses(path, library))
                        .map(path -> String.valueOf(path.getFileName()))
                        .toList();
            }
        } catch (IOException | InvalidPathException notOnDisk) {
            return List.of();
        }
    }

    private static boolean uses(Path scenario, Path library) {
        Set<Path> opened = new HashSet<>();
        try {
            ScenarioFile file = ScenarioFile.parse(SourceText.read(scenario), (from, path) -> {
                opened.add(Path.of(from.name()).resolveSibling(path).normalize());
                return SourceProvider.FILES.open(from, path);
            });
            return runs(file) && opened.contains(library);
        } catch (IOException | ScenarioException unreadable) {
            return false;
        }
    }
}
