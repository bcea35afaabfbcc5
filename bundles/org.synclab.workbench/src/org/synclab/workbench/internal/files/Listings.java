package org.synclab.workbench.internal.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.synclab.ui.views.widgets.Jobs;

/** The content of folders. Each is read in the background when it is first needed, as it may be on a slow share. */
@NonNullByDefault({})
final class Listings implements ITreeContentProvider {
    private final Map<Path, List<Entry>> known = new HashMap<>();
    private final Runnable changed;

    record Entry(Path path, boolean isFolder) {
        String name() {
            return String.valueOf(path.getFileName());
        }
    }

    Listings(Runnable changed) {
        this.changed = changed;
    }

    /** Reads every folder seen so far again. */
    void refresh() {
        known.keySet().forEach(this::read);
    }

    void clear() {
        known.clear();
    }

    @Override
    public Object[] getElements(Object root) {
        return getChildren(root);
    }

    @Override
    public Object[] getChildren(Object parent) {
        Path folder = ((Entry) parent).path();
        if (known.putIfAbsent(folder, List.of()) == null) {
            read(folder);
        }
        return known.get(folder).toArray();
    }

    @Override
    public Object getParent(Object element) {
        Path parent = ((Entry) element).path().getParent();
        return parent == null ? null : new Entry(parent, true);
    }

    @Override
    public boolean hasChildren(Object element) {
        return ((Entry) element).isFolder();
    }

    private void read(Path folder) {
        Jobs.run("list " + folder, () -> list(folder), entries -> {
            if (!entries.equals(known.put(folder, entries))) {
                changed.run();
            }
        });
    }

    private static List<Entry> list(Path folder) {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.map(path -> new Entry(path, Files.isDirectory(path)))
                    .filter(entry -> !entry.name().startsWith("."))
                    .sorted(Comparator.comparing((Entry entry) -> !entry.isFolder())
                            .thenComparing(Entry::name, String.CASE_INSENSITIVE_ORDER))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            // A folder that is gone or closed to the user shows as empty; this runs unasked, so it must not nag.
            return List.of();
        }
    }
}
