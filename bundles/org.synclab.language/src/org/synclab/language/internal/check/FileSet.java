package org.synclab.language.internal.check;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.synclab.language.Diagnostic;
import org.synclab.language.Limits;
import org.synclab.language.Positions;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceProvider;
import org.synclab.language.SourceText;
import org.synclab.language.internal.text.TextReader;
import org.synclab.language.value.Values;
import org.synclab.model.Call;
import org.synclab.model.ProcDef;
import org.synclab.model.Scenario;
import org.synclab.model.Use;

/** A scenario and the files that it uses, each read once. */
public final class FileSet {
    private final SourceProvider provider;
    private final Report report;
    private final Map<String, Scenario> models = new LinkedHashMap<>();
    private final Map<Scenario, List<Scenario>> uses = new HashMap<>();
    private final Map<Scenario, Map<String, ProcDef>> callable = new HashMap<>();
    private final Scenario main;
    private final boolean mainWellFormed;

    /** Reads them all, and reports syntax errors and files that cannot be had. */
    public FileSet(SourceText source, SourceProvider provider, Report report) {
        this.provider = provider;
        this.report = report;
        main = read(source);
        mainWellFormed = !report.hasErrors();
        follow(main);
        models.values().forEach(file -> callable.put(file, findProcs(file)));
    }

    /** The refusal of a file past the limit. */
    public static Diagnostic tooLarge(String name) {
        return Diagnostic.error(
                new SourceText(name, "").start(),
                "this file is too large; a text may have at most " + Limits.FILE_SIZE + " bytes");
    }

    /** The scenario itself. */
    public Scenario main() {
        return main;
    }

    /** Whether the scenario itself is free of syntax errors. */
    public boolean isMainWellFormed() {
        return mainWellFormed;
    }

    /** The files that it uses, directly or through others. */
    public List<Scenario> used() {
        return models.values().stream().skip(1).toList();
    }

    /** The declarations of one type in all the files, the scenario's own first. */
    public <T> List<T> everywhere(Class<T> type) {
        return models.values().stream()
                .flatMap(file -> ScenarioFile.all(file, type).stream())
                .toList();
    }

    /** The procs that code in a file may call. A used file never sees those of the scenario that uses it. */
    public Map<String, ProcDef> procsSeenFrom(Scenario file) {
        return callable.getOrDefault(file, Map.of());
    }

    /** The procs that this code calls, directly or through others. */
    public Set<ProcDef> procsCalledFrom(List<? extends EObject> code) {
        Set<ProcDef> found = new LinkedHashSet<>();
        for (Deque<EObject> open = new ArrayDeque<>(code); !open.isEmpty(); ) {
            EObject caller = open.remove();
            Map<String, ProcDef> seen = procsSeenFrom((Scenario) EcoreUtil.getRootContainer(caller));
            for (Call call : ScenarioFile.within(caller, Call.class)) {
                if (seen.get(call.getName()) instanceof ProcDef proc && found.add(proc)) {
                    open.add(proc);
                }
            }
        }
        return found;
    }

    private Map<String, ProcDef> findProcs(Scenario file) {
        Map<String, ProcDef> procs = new HashMap<>();
        Set<Scenario> seen = new HashSet<>(List.of(main, file));
        for (Deque<Scenario> open = new ArrayDeque<>(List.of(file)); !open.isEmpty(); ) {
            Scenario next = open.remove();
            ScenarioFile.all(next, ProcDef.class).forEach(proc -> procs.putIfAbsent(proc.getName(), proc));
            uses.getOrDefault(next, List.of()).stream().filter(seen::add).forEach(open::add);
        }
        return procs;
    }

    private Scenario read(SourceText source) {
        List<Diagnostic> errors = new ArrayList<>();
        boolean tooLarge = source.text().length() > Limits.FILE_SIZE;
        if (tooLarge) {
            errors.add(tooLarge(source.name()));
        }
        Scenario model = new TextReader(tooLarge ? new SourceText(source.name(), "") : source).scenario(errors);
        errors.forEach(report::add);
        models.put(source.name(), model);
        return model;
    }

    private void follow(Scenario file) {
        List<Scenario> direct = new ArrayList<>();
        uses.put(file, direct);
        Set<String> paths = new HashSet<>();
        for (Use use : ScenarioFile.all(file, Use.class)) {
            if (!paths.add(use.getPath())) {
                continue;
            }
            if (models.size() > Limits.USED_FILES || paths.size() > Limits.USED_FILES) {
                report.error(use, "a scenario may use at most " + Limits.USED_FILES + " files");
                return;
            }
            open(use).ifPresent(source -> {
                Scenario known = models.get(source.name());
                direct.add(known == null ? read(source) : known);
                if (known == null) {
                    follow(direct.getLast());
                }
            });
        }
    }

    private Optional<SourceText> open(Use use) {
        String path = Values.literal(use.getPath());
        try {
            return Optional.of(provider.open(Positions.of(use).source(), use.getPath()));
        } catch (NoSuchFileException | InvalidPathException e) {
            report.error(use, "cannot find the file " + path);
        } catch (AccessDeniedException e) {
            report.error(use, "cannot read " + path + ": permission denied");
        } catch (IOException e) {
            report.error(use, "cannot read " + path + ": " + e.getMessage());
        } catch (ScenarioException e) {
            e.diagnostics().forEach(report::add);
        }
        return Optional.empty();
    }
}
