package org.synclab.engine.check;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Party;
import org.synclab.engine.Progress;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.trace.Choice;
import org.synclab.trace.Scene;
import org.synclab.trace.Sentence;

/** A model that is just a graph from node 0, whose edges each add to the figure "cost". A node without edges is an end. */
record GraphModel(IntFunction<List<Edge>> edges) implements Model {
    record Edge(int target, int cost) implements Step {
        @Override
        public String verb() {
            return "go";
        }

        @Override
        public String actor() {
            return "walker";
        }

        @Override
        public Object subject() {
            return target + " for " + cost;
        }

        @Override
        public int party() {
            return 0;
        }

        @Override
        public String describe() {
            return "Go to " + target;
        }
    }

    @Override
    public World newWorld(Driver driver) {
        return new Walk(driver.journal());
    }

    @Override
    public Function<Driver, World> newSearch(Set<String> wanted) {
        return this::newWorld;
    }

    @Override
    public List<String> figures() {
        return List.of("cost");
    }

    /** Nobody works in a bare graph, so each cycle without a way out would count as an end. */
    @Override
    public boolean maySpin() {
        return false;
    }

    @Override
    public List<String> assumptions() {
        return List.of();
    }

    private final class Walk implements World {
        private final Journal journal;
        private int node;

        Walk(Journal journal) {
            this.journal = journal;
        }

        @Override
        public void start() {
            node = 0;
        }

        @Override
        public List<Step> enabled() {
            return List.copyOf(edges.apply(node));
        }

        @Override
        public Step find(Choice choice, boolean loosely) {
            return enabled().stream()
                    .filter(step -> step.subject().equals(choice.subject()))
                    .findFirst()
                    .orElse(null);
        }

        @Override
        public boolean isEnabled(Step step) {
            return enabled().contains(step);
        }

        @Override
        public void apply(Step step) {
            node = ((Edge) step).target();
            IntStream.range(0, ((Edge) step).cost()).forEach(unit -> journal.count("cost"));
        }

        @Override
        public List<Violation> violations() {
            return List.of();
        }

        @Override
        public boolean isOver() {
            return enabled().isEmpty();
        }

        @Override
        public List<Sentence> blocked() {
            return List.of();
        }

        @Override
        public boolean isAnyoneBlocked() {
            return false;
        }

        @Override
        public void save(IntArrayList snapshot) {
            snapshot.add(node);
        }

        @Override
        public void restore(int[] snapshot, int length) {
            node = snapshot[0];
        }

        @Override
        public void forEachWaiting(ObjIntConsumer<Progress> awaiting) {
            // Nobody waits in a bare graph.
        }

        @Override
        public Party party(int party) {
            return new Party("walker", "walker");
        }

        @Override
        public Scene scene() {
            Scene.Actor walker = new Scene.Actor(
                    "walker", Scene.Status.RUNNING, "", 0, Map.of("node", "" + node, "still", "1"), List.of());
            return new Scene(List.of(walker), Map.of(), List.of(), List.of());
        }
    }
}
