package org.synclab.grading.internal;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.emf.ecore.EObject;
import org.synclab.grading.Criterion;
import org.synclab.lab.Goals;
import org.synclab.language.Diagnostic;
import org.synclab.language.Params;
import org.synclab.language.ScenarioException;
import org.synclab.language.ScenarioFile;
import org.synclab.language.SourceText;
import org.synclab.model.Algorithm;
import org.synclab.model.Expectation;
import org.synclab.model.Param;
import org.synclab.model.Use;

/**
 * One of the instructor's scenarios, read without any student's files.
 *
 * @param name its path within the lab, with slashes
 * @param file its text and model, in which every file that it uses counts as empty
 * @param defines the overrides of the params that it has
 */
public record Sheet(String name, ScenarioFile file, Map<String, String> defines) {

    /** Reads the file at that path within the lab. */
    public static Sheet read(Path lab, Path relative, Map<String, String> defines) throws IOException {
        ScenarioFile file =
                ScenarioFile.parse(SourceText.read(lab.resolve(relative)), (from, path) -> new SourceText(path, ""));
        Map<String, String> own = new HashMap<>(defines);
        own.keySet()
                .retainAll(file.all(Param.class).stream().map(Param::getName).toList());
        return new Sheet(slashed(relative), file, own);
    }

    /** Whether it has {@code expect} lines, or a syntax error that may hide some. */
    public boolean mayBeGraded() {
        return !file.isWellFormed() || !file.all(Expectation.class).isEmpty();
    }

    /** Throws a {@link ScenarioException} for the mistakes that no student's file could repair. */
    public void requireSound() {
        if (!file.isWellFormed() || file.all(Use.class).isEmpty()) {
            file.orThrow();
        }
        criteria();
        studentFiles();
    }

    /** Its {@code expect} lines, in order. */
    public List<Criterion> criteria() {
        return Goals.of(file, Params.of(file, defines)).stream()
                .map(goal -> new Criterion(name, goal.line(), goal.title(), goal.points(), goal.hint()))
                .toList();
    }

    /** The files that it names in {@code use}, by their paths within the lab. */
    public Set<String> usedFiles() {
        Set<String> files = new TreeSet<>();
        file.all(Use.class).forEach(use -> files.add(locate(use.getPath(), use)));
        return files;
    }

    /** The used files, and each Java file that it names as its algorithm under any expectation's params. */
    public Set<String> studentFiles() {
        Set<String> files = usedFiles();
        for (Algorithm block : file.all(Algorithm.class)) {
            for (Params variant : variants()) {
                if (variant.evaluate(block.getId()) instanceof String id && id.endsWith(".java")) {
                    files.add(locate(id, block.getId()));
                }
            }
        }
        return files;
    }

    /** Its params, and those of each expectation, which may choose another algorithm. */
    List<Params> variants() {
        Params params = Params.of(file, defines);
        List<Params> variants = new ArrayList<>(List.of(params));
        file.all(Expectation.class).stream()
                .filter(line -> !line.getOverrides().isEmpty())
                .forEach(line -> variants.add(params.with(line.getOverrides())));
        return variants;
    }

    /** Its text, named by its path within the lab, since students read the reasons that name it. */
    public SourceText source() {
        return new SourceText(name, file.source().text());
    }

    /** The path within the lab that the file {@code from} means by {@code path}. */
    static Path resolve(String from, String path) {
        return Path.of(from).resolveSibling(path).normalize();
    }

    /** The path as every platform writes it. */
    public static String slashed(Path path) {
        return path.toString().replace('\\', '/');
    }

    private String locate(String path, EObject where) {
        try {
            Path resolved = resolve(name, path);
            if (resolved.getRoot() == null && !resolved.startsWith("..")) {
                return slashed(resolved);
            }
        } catch (InvalidPathException e) {
            throw new ScenarioException(Diagnostic.error(where, "that is no valid file name"));
        }
        throw new ScenarioException(
                Diagnostic.error(where, "this file comes from the student, so its path must stay within the lab"));
    }
}
