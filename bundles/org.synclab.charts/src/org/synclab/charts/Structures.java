package org.synclab.charts;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.charts.internal.Graph;
import org.synclab.charts.internal.GraphPicture;
import org.synclab.charts.internal.Texts;
import org.synclab.trace.Event;
import org.synclab.trace.Fielded;
import org.synclab.trace.Scene;
import org.synclab.trace.Scene.Shape;
import org.synclab.trace.Trace;

/** Pictures of how the sites or processes stand to each other at one moment. */
public final class Structures {
    private static final int MAX_NODES = 32;

    /** Among more sites, arrows for the locks would bury those of the waits; the cards still name them. */
    private static final int FEW = 4;

    private static final int MAX_TAKEN = 500;

    private Structures() {}

    /** The picture after a step of a run, unless that needs variables which are unknown. */
    public static Optional<Picture> after(Trace trace, int step, Moments moments) {
        return trace.origin().medium().holdsTuples()
                ? Optional.of(of(SpaceState.after(trace, trace.eventsBefore(step + 1) - 1)))
                : step < trace.steps().size() ? moments.sceneAfter(step).map(Structures::of) : Optional.empty();
    }

    /** The topology with its messages, and what the algorithm asks to have drawn, such as trees, queues and the token. */
    public static Picture of(Scene scene) {
        return of(scene, "");
    }

    /** The same, with the value of the variable of that name at each site that has one. */
    public static Picture of(Scene scene, String variable) {
        boolean complete = scene.wiring().form() == Scene.Form.COMPLETE;
        List<Scene.Actor> actors = !complete
                ? scene.actors().stream().limit(Scene.Wiring.MAX_SITES).toList()
                : busiest(scene.actors(), actor -> actor.status() != Scene.Status.RUNNING || has(actor, Shape.TOKEN));
        UnaryOperator<String> brief = abbreviation(actors);
        boolean hasLocks = actors.stream().anyMatch(actor -> has(actor, Shape.LOCK));
        List<Graph.Node> nodes = new ArrayList<>();
        List<Graph.Edge> edges = new ArrayList<>();
        for (Scene.Actor actor : actors) {
            List<String> lines = new ArrayList<>();
            if (actor.variables().containsKey(variable)) {
                lines.add(variable + " = " + actor.variables().get(variable));
            }
            if (actor.status() != Scene.Status.RUNNING) {
                lines.add(actor.status().name().toLowerCase(Locale.ROOT));
            }
            for (Scene.Drawing drawing : actor.drawings()) {
                String targets = drawing.targets().stream().map(brief).collect(Collectors.joining(", "));
                switch (drawing.shape()) {
                    case QUORUM, PERMISSIONS -> lines.add(drawing.label() + " {" + targets + "}");
                    case QUEUE -> lines.add(drawing.label() + " [" + targets + "]");
                    case LOCK -> lines.add(targets.isEmpty() ? "not locked" : "locked for " + targets);
                    default -> {}
                }
                boolean isEdge = switch (drawing.shape()) {
                    case PARENT, NEXT -> true;
                    case LOCK -> actors.size() <= FEW;
                    case PERMISSIONS -> !hasLocks;
                    case WAITS_FOR -> actor.status() == Scene.Status.WAITING;
                    case TOKEN, QUEUE, QUORUM -> false;
                };
                if (isEdge) {
                    drawing.targets()
                            .forEach(target ->
                                    edges.add(new Graph.Edge(actor.name(), target, drawing.shape(), meaning(drawing))));
                }
            }
            nodes.add(new Graph.Node(actor.name(), actor.status(), has(actor, Shape.TOKEN), lines));
        }
        List<String> notes = new ArrayList<>(omission(
                actors.size(),
                scene.actors().size(),
                complete ? "the busy ones first" : "those with the lowest numbers"));
        if (!scene.messages().isEmpty()) {
            notes.add("On its way: "
                    + list(scene.messages().stream()
                            .map(message -> message.type() + " " + brief.apply(message.from()) + "→"
                                    + brief.apply(message.to()))));
        }
        if (!scene.cutLinks().isEmpty()) {
            notes.add("Cut: "
                    + list(scene.cutLinks().stream()
                            .map(link -> brief.apply(link.from()) + "→" + brief.apply(link.to()))));
        }
        Graph.Network network =
                new Graph.Network(scene.actors().size(), scene.wiring(), scene.messages(), scene.cutLinks());
        return new GraphPicture(new Graph(nodes, edges, network, notes));
    }

    /** Who waits for whom in a Linda program: an arrow leads from a waiter to whoever took a tuple that it could use. */
    public static Picture of(SpaceState state) {
        List<SpaceState.Process> processes = busiest(state.processes(), process -> process.waitsIn() != null);
        List<Graph.Node> nodes = new ArrayList<>();
        List<Graph.Edge> edges = new ArrayList<>();
        for (SpaceState.Process process : processes) {
            Set<String> missed = new LinkedHashSet<>();
            List<Fielded> recent =
                    process.taken().reversed().stream().limit(MAX_TAKEN).toList();
            for (SpaceState.Process waiter : processes) {
                if (waiter.needs() instanceof Fielded template) {
                    recent.stream().filter(template::admits).findFirst().ifPresent(tuple -> {
                        missed.add("took " + tuple);
                        edges.add(new Graph.Edge(
                                waiter.name(), process.name(), Shape.WAITS_FOR, "needs a tuple taken by"));
                    });
                }
            }
            List<String> lines = new ArrayList<>(missed.stream().limit(2).toList());
            Event wait = process.waitsIn();
            if (!process.sections().isEmpty()) {
                lines.add("inside " + process.sections().getLast());
            }
            if (wait != null) {
                lines.add("needs " + (process.needs() instanceof Fielded template ? template : wait.text()));
            }
            Scene.Status status = wait != null
                    ? Scene.Status.WAITING
                    : process.sections().isEmpty() ? Scene.Status.RUNNING : Scene.Status.INSIDE;
            nodes.add(new Graph.Node(process.name(), status, false, lines));
        }
        List<String> notes =
                new ArrayList<>(omission(processes.size(), state.processes().size(), "the busy ones first"));
        if (processes.isEmpty()) {
            notes.add("No process is running.");
        }
        return new GraphPicture(new Graph(nodes, edges, Graph.Network.NONE, notes));
    }

    private static String meaning(Scene.Drawing drawing) {
        return switch (drawing.shape()) {
            case WAITS_FOR -> "waits for";
            case LOCK -> "is locked for";
            case PERMISSIONS -> "holds the pair's permission";
            default -> drawing.label();
        };
    }

    private static boolean has(Scene.Actor actor, Shape shape) {
        return actor.drawings().stream().anyMatch(drawing -> drawing.shape() == shape);
    }

    /** As many as can be drawn, in their own order, with those preferred that are busy. */
    private static <T> List<T> busiest(List<T> all, Predicate<T> isBusy) {
        return IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparing(index -> !isBusy.test(all.get(index))))
                .limit(MAX_NODES)
                .sorted()
                .map(all::get)
                .toList();
    }

    private static List<String> omission(int shown, int all, String which) {
        return shown == all
                ? List.of()
                : List.of("Only " + shown + " of " + Texts.number(all) + " are shown, " + which + ".");
    }

    private static String list(Stream<String> items) {
        return items.limit(40).collect(Collectors.joining(", "));
    }

    /** Shortens "site 3" to "3", if all actors are called like that. */
    private static UnaryOperator<String> abbreviation(List<Scene.Actor> actors) {
        boolean alike = actors.stream()
                        .map(actor -> actor.name().replaceFirst(" \\d+$", ""))
                        .distinct()
                        .count()
                == 1;
        return name -> alike ? name.replaceFirst("^.* ", "") : name;
    }
}
