package org.synclab.linda;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.synclab.linda.ToyProgram.Kind;
import org.synclab.linda.ToyProgram.Line;
import org.synclab.linda.ToyProgram.Rounds;
import org.synclab.linda.ToyProgram.Toy;

/** The language's rules as plainly as they can be written: whole states, every order of offers, and no shortcut. */
final class NaiveExplorer {
    private final ToyProgram program;
    private final Map<State, List<Edge>> graph = new LinkedHashMap<>();
    private List<State> starts = List.of();

    record Place(int pc, int x) {}

    /** The waiters are in their order of arrival. */
    record State(List<Place> places, List<String> tuples, List<Integer> waiters, boolean failed) {}

    /** What the mover does. Passing is to wake, to leave a section or to begin a wait. */
    enum Deed {
        ENTERS,
        PUTS,
        FINDS,
        MISSES,
        PASSES
    }

    record Edge(State from, State to, int mover, Set<Integer> served, Deed deed) {}

    NaiveExplorer(ToyProgram program) {
        this.program = program;
    }

    /** Returns false if there are more states than that. */
    boolean explore(int limit) {
        List<Place> start = Collections.nCopies(program.processes().size(), new Place(0, 0));
        List<State> states =
                List.of(new State(start, program.tuples().stream().sorted().toList(), List.of(), false));
        for (int p = 0; p < start.size(); p++) {
            int process = p;
            states = states.stream()
                    .flatMap(state -> runLocally(state, process, 0, 0))
                    .toList();
        }
        starts = states;
        Deque<State> open = new ArrayDeque<>(states);
        while (!open.isEmpty() && graph.size() <= limit) {
            State state = open.poll();
            if (!graph.containsKey(state)) {
                List<Edge> edges = violates(state)
                        ? List.of()
                        : ids().flatMap(p -> steps(state, p)).toList();
                graph.put(state, edges);
                edges.forEach(edge -> open.add(edge.to()));
            }
        }
        return open.isEmpty();
    }

    Map<State, List<Edge>> graph() {
        return graph;
    }

    List<State> starts() {
        return starts;
    }

    Stream<Integer> ids() {
        return IntStream.range(0, program.processes().size()).boxed();
    }

    boolean violates(State state) {
        return state.failed()
                || state.tuples().size() > ToyProgram.MOST_TUPLES
                || ids().filter(p -> section(state, p).equals("critical")).count() > 1;
    }

    boolean isOver(State state) {
        return !violates(state) && graph.get(state).isEmpty();
    }

    boolean deadlocks(State state) {
        return isOver(state) && ids().anyMatch(p -> !toy(p).daemon() && line(state, p) != null);
    }

    boolean waits(State state, int p) {
        Line line = line(state, p);
        return line != null && (line.kind() == Kind.IN || line.kind() == Kind.READ);
    }

    boolean hasSectionAhead(State state, int p) {
        List<Line> lines = toy(p).lines();
        return line(state, p) != null
                && lines
                        .subList(
                                toy(p).rounds() == Rounds.ONCE
                                        ? state.places().get(p).pc()
                                        : 0,
                                lines.size())
                        .stream()
                        .anyMatch(line -> line.kind() == Kind.ENTER);
    }

    /** Whether the process is in a loop with a way out before the step, and has not left that loop in it. */
    boolean staysInOpenLoop(Edge edge, int p) {
        Line line = line(edge.from(), p);
        if (line == null || toy(p).rounds() == Rounds.WHILE_ZERO) {
            return line(edge.to(), p) != null;
        }
        return line.kind().polls()
                && (edge.mover() != p || edge.deed() == (line.kind() == Kind.SPIN ? Deed.FINDS : Deed.MISSES));
    }

    /** The section that the process is in, or empty. */
    String section(State state, int p) {
        String section = "";
        for (Line line : toy(p).lines().subList(0, state.places().get(p).pc())) {
            section = line.kind() == Kind.ENTER ? line.tag() : line.kind() == Kind.LEAVE ? "" : section;
        }
        return section;
    }

    Toy toy(int p) {
        return program.processes().get(p);
    }

    private Line line(State state, int p) {
        int pc = state.places().get(p).pc();
        return pc < toy(p).lines().size() ? toy(p).lines().get(pc) : null;
    }

    private Stream<Edge> steps(State state, int p) {
        Line line = line(state, p);
        if (line == null || state.waiters().contains(p)) {
            return Stream.of();
        }
        int x = state.places().get(p).x();
        if (line.kind() == Kind.ENTER || line.kind() == Kind.LEAVE || line.kind() == Kind.SLEEP) {
            return goOn(state, p, x)
                    .map(to -> new Edge(state, to, p, Set.of(), line.kind() == Kind.ENTER ? Deed.ENTERS : Deed.PASSES));
        }
        if (line.kind() == Kind.OUT) {
            String tuple = line.tag() + (line.field().startsWith("x") ? x : line.field());
            List<Integer> offered = state.waiters().stream()
                    .filter(w -> matches(state, w, tuple))
                    .toList();
            return (program.wake().equals("any") ? permutations(offered) : Stream.of(offered))
                    .flatMap(order -> out(state, p, tuple, order));
        }
        List<String> found = state.tuples().stream()
                .filter(tuple -> matches(state, p, tuple))
                .toList();
        if (line.kind().findsAll()) {
            return findAll(state, p, found);
        }
        if (!found.isEmpty()) {
            boolean takes = line.kind() == Kind.IN || line.kind() == Kind.INP || line.kind() == Kind.POLL_IN;
            return found.stream()
                    .flatMap(tuple ->
                            receive(takes ? withTuples(state, without(state.tuples(), tuple)) : state, p, tuple))
                    .map(to -> new Edge(state, to, p, Set.of(p), Deed.FINDS));
        }
        if (!waits(state, p)) {
            Stream<State> next = line.kind() == Kind.SPIN
                    ? goOn(state, p, x)
                    : line.kind().polls() ? Stream.of(state) : goOn(state, p, 1 - x);
            return next.map(to -> new Edge(state, to, p, Set.of(), Deed.MISSES));
        }
        State waiting = new State(state.places(), state.tuples(), with(state.waiters(), p), false);
        return program.wake().equals("race")
                ? Stream.of()
                : Stream.of(new Edge(state, waiting, p, Set.of(), Deed.PASSES));
    }

    private Stream<Edge> findAll(State state, int p, List<String> found) {
        Kind kind = line(state, p).kind();
        if (found.isEmpty()) {
            return (kind == Kind.POLL_ALL ? Stream.of(state) : goOn(state, p, 0))
                    .map(to -> new Edge(state, to, p, Set.of(), Deed.MISSES));
        }
        List<String> left = state.tuples().stream()
                .filter(tuple -> kind == Kind.READ_ALL || !found.contains(tuple))
                .toList();
        int x = kind == Kind.POLL_ALL
                ? state.places().get(p).x()
                : (found.size() + found.getLast().charAt(1) - '0') % 2;
        return goOn(withTuples(state, left), p, x).map(to -> new Edge(state, to, p, Set.of(p), Deed.FINDS));
    }

    private Stream<Edge> out(State state, int p, String tuple, List<Integer> order) {
        Set<Integer> served = new HashSet<>();
        Stream<State> results = goOn(state, p, state.places().get(p).x());
        boolean taken = false;
        for (int waiter : order) {
            if (!taken) {
                served.add(waiter);
                results = results.flatMap(result -> receive(result, waiter, tuple));
                taken = line(state, waiter).kind() == Kind.IN;
            }
        }
        List<String> tuples = taken ? state.tuples() : with(state.tuples(), tuple);
        return results.map(to -> new Edge(state, withTuples(to, tuples), p, served, Deed.PUTS));
    }

    private boolean matches(State state, int p, String tuple) {
        Line line = line(state, p);
        String field = line.field().replace("x=", "" + state.places().get(p).x());
        return field.equals("x") ? tuple.startsWith(line.tag()) : tuple.equals(line.tag() + field);
    }

    private Stream<State> receive(State state, int p, String tuple) {
        int x = line(state, p).field().equals("x")
                ? tuple.charAt(1) - '0'
                : state.places().get(p).x();
        if (line(state, p).kind() == Kind.SPIN) {
            return Stream.of(at(state, p, new Place(state.places().get(p).pc(), x), false));
        }
        return goOn(new State(state.places(), state.tuples(), without(state.waiters(), p), state.failed()), p, x);
    }

    private Stream<State> goOn(State state, int p, int x) {
        return runLocally(state, p, state.places().get(p).pc() + 1, x);
    }

    private Stream<State> runLocally(State state, int p, int pc, int x) {
        List<Line> lines = toy(p).lines();
        if (pc == lines.size()) {
            return toy(p).rounds() == Rounds.FOR_EVER || toy(p).rounds() == Rounds.WHILE_ZERO && x == 0
                    ? runLocally(state, p, 0, x)
                    : Stream.of(at(state, p, new Place(pc, x), false));
        }
        Line line = lines.get(pc);
        if (line.guarded() && x == 0 || line.kind() == Kind.ASSERT && x == 0) {
            return runLocally(state, p, pc + 1, x);
        }
        return line.kind() == Kind.DRAW
                ? Stream.of(0, 1).flatMap(value -> runLocally(state, p, pc + 1, value))
                : Stream.of(at(state, p, new Place(pc, x), line.kind() == Kind.ASSERT));
    }

    private static State at(State state, int p, Place place, boolean fails) {
        List<Place> places = new ArrayList<>(state.places());
        places.set(p, place);
        return new State(places, state.tuples(), state.waiters(), state.failed() || fails);
    }

    private static State withTuples(State state, List<String> tuples) {
        return new State(state.places(), tuples.stream().sorted().toList(), state.waiters(), state.failed());
    }

    private static Stream<List<Integer>> permutations(List<Integer> items) {
        return items.isEmpty()
                ? Stream.of(items)
                : items.stream()
                        .flatMap(last -> permutations(without(items, last)).map(rest -> with(rest, last)));
    }

    private static <T> List<T> with(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }

    private static <T> List<T> without(List<T> items, T item) {
        List<T> rest = new ArrayList<>(items);
        rest.remove(item);
        return rest;
    }
}
