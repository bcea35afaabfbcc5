package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.synclab.space.Formal;
import org.synclab.space.LocalSpace;
import org.synclab.space.Operation;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.space.ServerSettings;
import org.synclab.transport.space.SpaceServer;

@ExtendWith(FreshWorkbench.class)
class ServedSpaceTest {
    private static final String VIEW = "org.synclab.ui.space.view";
    private static final int ADDRESS = 0;
    private static final int TOKEN = 1;
    private static final int OPERATION = 2;

    @Test
    void aClassSharesOneSpaceOnTheProjector() throws Exception {
        LocalSpace space = new LocalSpace();
        Token token = Token.random();
        ServerSettings settings = ServerSettings.at(Endpoint.loopback(0), Security.NONE.with(token));
        try (SpaceServer server = SpaceServer.start(settings, Map.of("lab", space))) {
            Screen.page().showView(VIEW);
            enter(ADDRESS, server.endpoint() + "/lab");
            awaitLabel("it needs a token");
            enter(TOKEN, token.secret());
            awaitLabel("0 tuples, 0 waiting");

            space.out(Tuple.of("room"));
            space.out(Tuple.of("room"));
            var waiter = space.as("alice").submit(Operation.READ, Template.of("job", Formal.INT), Duration.ZERO);
            awaitLabel("2 tuples, 1 waiting");
            assertThat(rows(0)).containsExactly("(\"room\") 2");
            assertThat(rows(1)).containsExactly("read(\"job\", _: int) alice");

            enter(OPERATION, "out(\"job\", 7");
            awaitLabel("Not understood");
            enter(OPERATION, "out(\"job\", 7)");
            awaitLabel("Put (\"job\", 7)");
            awaitLabel("3 tuples, 0 waiting");
            assertThat(waiter).isCompleted();

            controls(Table.class).getFirst().select(1);
            controls(Table.class).getFirst().notifyListeners(SWT.Selection, new Event());
            press("Take Selected");
            awaitLabel("Took (\"job\", 7)");
            enter(OPERATION, "in(\"never\")");
            awaitLabel("2 tuples, 1 waiting");
            press("Stop");
            awaitLabel("Nothing was taken");
            awaitLabel("2 tuples, 0 waiting");

            press("Detach");
            assertThat(rows(0)).isEmpty();
        } finally {
            Screen.page().hideView(Screen.page().findView(VIEW));
        }
    }

    private static <T> List<T> controls(Class<T> type) {
        Screen.in(VIEW, type);
        return Screen.all(Screen.view(VIEW).orElseThrow(), type);
    }

    private static void enter(int field, String text) {
        controls(Text.class).get(field).setText(text);
        controls(Text.class).get(field).notifyListeners(SWT.DefaultSelection, new Event());
    }

    private static void press(String label) {
        Button button = controls(Button.class).stream()
                .filter(each -> each.getText().equals(label))
                .findFirst()
                .orElseThrow();
        assertThat(button.isEnabled()).as(label).isTrue();
        button.notifyListeners(SWT.Selection, new Event());
    }

    private static void awaitLabel(String words) {
        Supplier<String> labels = () ->
                controls(Label.class).stream().map(Label::getText).toList().toString();
        Screen.await(() -> words + " in " + labels.get(), () -> labels.get().contains(words));
    }

    private static List<String> rows(int table) {
        return Stream.of(controls(Table.class).get(table).getItems())
                .map(row -> row.getText(0) + " " + row.getText(1))
                .toList();
    }
}
