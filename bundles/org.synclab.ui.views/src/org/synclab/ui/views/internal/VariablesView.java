package org.synclab.ui.views.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.synclab.trace.Event;
import org.synclab.trace.Scene;
import org.synclab.trace.Trace;
import org.synclab.ui.views.widgets.Latest;
import org.synclab.ui.views.widgets.Pages;
import org.synclab.ui.views.widgets.RowTable;
import org.synclab.ui.views.widgets.Rows;

/** Each site's or process's variables, with what the selected event's step changed marked. */
public final class VariablesView extends RunView {
    private static final int MAX_COLUMNS = 40;

    /** So few sites fit side by side, and their variables then read downwards. */
    private static final int FEW = 4;

    /** Created by the workbench. */
    public VariablesView() {
        super("Run a scenario and select an event to see each site's or process's variables at that moment.");
    }

    private record Table(Replays.Answer answer, Rows rows, int changedRow) {}

    @Override
    protected Content create(Pages pages) {
        MomentLabel moment = new MomentLabel(pages.content());
        RowTable table = filling(new RowTable(pages.content()));
        Latest worker = new Latest(pages);
        return (trace, selection) -> worker.submit(() -> table(trace, selection), whileCurrent(next -> {
            if (next.answer() instanceof Replays.Missing missing) {
                Replays.explain(runs(), pages, trace, missing);
            } else if (next.rows().count() == 0) {
                pages.showNotice(
                        "No process is running at this moment. Select an event in the diagram to see the variables then.");
            } else {
                moment.show(trace, selection);
                table.show(next.rows());
                table.reveal(next.changedRow());
                pages.showContent();
            }
        }));
    }

    private Table table(Trace trace, int selection) {
        Replays.Answer answer = Replays.at(runs(), trace, selection);
        if (!(answer instanceof Replays.Found found)) {
            return new Table(answer, Rows.of(List.of(), List.of()), 0);
        }
        int event = MomentLabel.event(trace, selection);
        String actor =
                event == Event.NONE ? "" : trace.lifelines().get(trace.events().lifeline(event));
        int row =
                found.scene().actors().stream().map(Scene.Actor::name).toList().indexOf(actor);
        Rows rows = rows(trace.origin().medium().actor(), found.scene(), found.before());
        boolean few = rows.count() > 0
                && rows.count() <= FEW
                && rows.count() < rows.headers().size() - 1;
        return few ? new Table(answer, rows.transposed("Variable"), -1) : new Table(answer, rows, row);
    }

    /** A changed value is written as "old → new", so the mark does not rest on colour. */
    static Rows rows(String who, Scene scene, Scene before) {
        List<String> names = scene.actors().stream()
                .flatMap(actor -> actor.variables().keySet().stream())
                .distinct()
                .limit(MAX_COLUMNS)
                .toList();
        Map<String, Scene.Actor> earlier =
                before.actors().stream().collect(Collectors.toMap(Scene.Actor::name, actor -> actor));
        List<String> headers =
                Stream.concat(Stream.of(who, "(status)"), names.stream()).toList();
        return new Rows(headers, scene.actors().size(), row -> {
            Scene.Actor now = scene.actors().get(row);
            Scene.Actor then = earlier.getOrDefault(now.name(), now);
            List<Rows.Cell> cells = new ArrayList<>(Rows.plain(now.name()));
            cells.add(new Rows.Cell(
                    (now.status() == then.status() ? "" : "→ ")
                            + now.status().name().toLowerCase(Locale.ROOT),
                    now.status() != then.status()));
            names.forEach(name -> cells.add(cell(
                    then.variables().getOrDefault(name, ""), now.variables().getOrDefault(name, ""))));
            return cells;
        });
    }

    private static Rows.Cell cell(String then, String now) {
        boolean changed = !now.isEmpty() && !then.equals(now);
        return new Rows.Cell(changed ? (StringUtils.abbreviate(then, "…", 16) + " → " + now).strip() : now, changed);
    }
}
