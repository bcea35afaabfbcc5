package org.synclab.ui.views.internal.diagram;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.synclab.charts.diagram.Diagram;
import org.synclab.charts.diagram.DiagramOptions;
import org.synclab.trace.Event;
import org.synclab.trace.EventKind;
import org.synclab.trace.Events;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Actions;
import org.synclab.ui.views.widgets.Look;

/** The menu that hides and shows parts of the diagram. It lists only what the run has. */
final class Filters {
    private static final int MAX_LISTED = 40;

    private static final List<Map.Entry<String, Set<EventKind>>> GROUPS = List.of(
            Map.entry("Messages", Set.of(EventKind.SEND, EventKind.RECEIVE, EventKind.LOSE, EventKind.DUPLICATE)),
            Map.entry("Tuple Operations", Set.of(EventKind.OUT, EventKind.IN, EventKind.READ, EventKind.MISS)),
            Map.entry("Timers", Set.of(EventKind.TIMER)),
            Map.entry("Durable Writes", Set.of(EventKind.STORE)),
            Map.entry("Printed Lines", Set.of(EventKind.PRINT)),
            Map.entry("Spawns", Set.of(EventKind.SPAWN)),
            Map.entry("Sleeps", Set.of(EventKind.SLEEP)));

    private Filters() {}

    static void fill(
            IMenuManager menu, Diagram diagram, int selected, DiagramOptions options, Consumer<DiagramOptions> apply) {
        Set<String> lifelines = options.hiddenLifelines();
        Set<String> types = options.hiddenTypes();
        Set<EventKind> kinds = options.hiddenKinds();
        menu.add(Actions.push("Show Everything", () -> apply.accept(options.hiding(Set.of(), Set.of(), Set.of()))));
        List<String> names = diagram.trace().lifelines();

        if (diagram.shows(selected) && diagram.trace().events().kind(selected).isCausal()) {
            int lifeline = diagram.trace().events().lifeline(selected);
            menu.add(Actions.push(
                    Look.plain("Only " + names.get(lifeline) + " and Its Partners"),
                    () -> apply.accept(options.hiding(strangers(diagram.trace(), lifeline), types, kinds))));
        }
        MenuManager who = new MenuManager("Lifelines");
        names.stream()
                .skip(diagram.trace().origin().medium().holdsTuples() ? 0 : 1)
                .limit(MAX_LISTED)
                .forEach(name -> who.add(toggle(
                        name, Set.of(name), lifelines, hidden -> apply.accept(options.hiding(hidden, types, kinds)))));
        menu.add(who);
        menu.add(new Separator());
        for (Map.Entry<String, Set<EventKind>> group : GROUPS) {
            if (group.getValue().stream().anyMatch(diagram::has)) {
                menu.add(toggle(
                        group.getKey(),
                        group.getValue(),
                        kinds,
                        hidden -> apply.accept(options.hiding(lifelines, types, hidden))));
            }
        }
        for (List<String> group : List.of(diagram.messageTypes(), diagram.noteNames())) {
            menu.add(new Separator());
            group.stream()
                    .limit(MAX_LISTED)
                    .forEach(name -> menu.add(toggle(
                            name,
                            Set.of(name),
                            types,
                            hidden -> apply.accept(options.hiding(lifelines, hidden, kinds)))));
        }
    }

    /** The lifelines that share no arrow with this one. */
    private static Set<String> strangers(Trace trace, int lifeline) {
        Events events = trace.events();
        BitSet partners = new BitSet();
        partners.set(lifeline);
        for (int event = 0; event < events.size(); event++) {
            int here = events.lifeline(event);
            int there = events.cause(event) == Event.NONE ? events.peer(event) : events.lifeline(events.cause(event));
            if (there != Event.NONE && (here == lifeline || there == lifeline)) {
                partners.set(here + there - lifeline);
            }
        }
        return IntStream.range(1, trace.lifelines().size())
                .filter(other -> !partners.get(other))
                .mapToObj(trace.lifelines()::get)
                .collect(Collectors.toSet());
    }

    private static <T> IAction toggle(String label, Set<T> items, Set<T> hidden, Consumer<Set<T>> apply) {
        return Actions.check(Look.plain(label), !hidden.containsAll(items), shown -> {
            Set<T> next = new HashSet<>(hidden);
            if (shown) {
                next.removeAll(items);
            } else {
                next.addAll(items);
            }
            apply.accept(next);
        });
    }
}
