package org.synclab.compiler.internal;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.synclab.compiler.JavaProblem;

/** Collects the problems of one file. */
final class Refusals {
    private final Places places;
    private final Declarations declarations;
    private final Map<Object, JavaProblem> problems = new LinkedHashMap<>();

    Refusals(Places places, Declarations declarations) {
        this.places = places;
        this.declarations = declarations;
    }

    void addAll(List<JavaProblem> found) {
        found.forEach(this::add);
    }

    void atStart(String message) {
        between(0, 0, message);
    }

    void between(int start, int end, String message) {
        add(places.between(start, end, true, message));
    }

    /** At a field, at a method if the name ends in {@code ()}, or at the class itself if it is empty. */
    void atDeclaration(String type, String member, String message) {
        add(declarations.error(places, type, member, message));
    }

    /** One refusal per line and reason: {@code System.out.println} is one mistake, though it uses two members. */
    void inLine(int line, String what, String word, Reason reason) {
        problems.putIfAbsent(List.of(line, reason), places.inLine(line, word, reason.refuse(what)));
    }

    boolean hasErrors() {
        return problems.values().stream().anyMatch(JavaProblem::error);
    }

    Collection<JavaProblem> all() {
        return problems.values();
    }

    private void add(JavaProblem problem) {
        problems.put(problem, problem);
    }
}
