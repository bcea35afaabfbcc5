package org.synclab.engine.internal.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.synclab.engine.Agenda;
import org.synclab.engine.Chooser;
import org.synclab.engine.Driver;
import org.synclab.engine.Journal;
import org.synclab.engine.Model;
import org.synclab.engine.Step;
import org.synclab.engine.Violation;
import org.synclab.engine.World;
import org.synclab.engine.check.Query;
import org.synclab.engine.internal.NotingChooser;
import org.synclab.engine.internal.Script;
import org.synclab.engine.internal.Switch;
import org.synclab.trace.Choice;

/** One run on the real objects, which shares no cache with a search and never restores a state. It keeps no trace. */
final class Outing implements Journal {
    final World world;
    /** The run so far, if it is noted. */
    final List<Choice> choices = new ArrayList<>();

    private final Query query;
    private final boolean noting;
    private final Script exact = new Script(false);
    private final Switch chooser = new Switch(exact);
    private final List<String> draws = new ArrayList<>();
    private final Map<String, long[]> figures = new HashMap<>();
    /** The query's responses that have been called for, and not given since. */
    private final BitSet owed = new BitSet();

    private List<Violation> violations = List.of();
    private boolean over;
    private int length;
    private long counted;

    /** Wording the choices takes time, so most runs are not noted. */
    Outing(Model model, Query query, Agenda agenda, boolean noting) {
        this.query = query;
        this.noting = noting;
        world = model.newWorld(new Driver(noting ? new NotingChooser(chooser, draws::add) : chooser, agenda, this));
    }

    void start(Chooser answers) {
        chooser.use(answers);
        world.start();
        if (noting) {
            choices.add(Choice.start(draws));
        }
        look();
    }

    void take(Step step, Chooser answers) {
        chooser.use(answers);
        if (noting) {
            Choice choice = step.choice(List.of());
            draws.clear();
            world.apply(step);
            choices.add(choice.withDraws(draws));
        } else {
            world.apply(step);
        }
        look();
    }

    /** Takes recorded choices, the start first, and says whether they all fit. */
    boolean follow(List<Choice> recorded) {
        for (Choice choice : recorded) {
            boolean fits = length == 0
                    ? exact.play(choice.draws(), () -> start(exact))
                    : !hasEnded()
                            && world.find(choice, false) instanceof Step step
                            && exact.play(choice.draws(), () -> take(step, exact));
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    /** How many choices it has taken, the start included. */
    int length() {
        return length;
    }

    /** The sum of all its figures. */
    long counted() {
        return counted;
    }

    /** Whether it has finished or deadlocked. */
    boolean isOver() {
        return over;
    }

    boolean hasEnded() {
        return over || !violations.isEmpty();
    }

    boolean breaks(String promise) {
        return violations.stream().anyMatch(violation -> violation.name().equals(promise));
    }

    /** Whether the probe's test holds here, be this an end or not. */
    boolean passes(Query.Probe probe) {
        return probe.test().test(world, this::figure);
    }

    boolean owes(int response) {
        return owed.get(response);
    }

    /**
     * Names each wanted target that the run meets here.
     *
     * @param last whether the run is taken no further, so that a longer look pays
     */
    void forEachMet(boolean last, Predicate<Target> wanted, Consumer<Target> action) {
        Consumer<Target> test = target -> {
            if (wanted.test(target) && (last ? target.isMetAtLast(this) : target.isMet(this))) {
                action.accept(target);
            }
        };
        for (int i = 0; i < query.probes().size(); i++) {
            test.accept(new Target.Probed(i, query.probes().get(i)));
        }
        if (last) {
            violations.forEach(violation -> test.accept(new Target.Broken(violation.name())));
            test.accept(new Target.Deadlock());
            IntStream.range(0, query.responses().size()).forEach(i -> test.accept(new Target.Unanswered(i)));
        }
    }

    long figure(String name) {
        return figures.get(name) instanceof long[] count ? count[0] : 0;
    }

    @Override
    public void count(String figure) {
        counted++;
        figures.computeIfAbsent(figure, first -> new long[1])[0]++;
    }

    private void look() {
        violations = world.violations();
        over = violations.isEmpty() && world.isOver();
        for (int i = 0; i < query.responses().size(); i++) {
            Query.Response response = query.responses().get(i);
            boolean called = owed.get(i) || response.isCalledFor(world, this::figure, length == 0);
            owed.set(i, called && !response.answer().test(world, this::figure));
        }
        length++;
    }
}
