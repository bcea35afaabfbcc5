package org.synclab.workbench.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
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
            Screen.awaitLabel(VIEW, "it needs a token");
            enter(TOKEN, token.secret());
            Screen.awaitLabel(VIEW, "0 tuples, 0 waiting");

            space.out(Tuple.of("room"));
            space.out(Tuple.of("room"));
            var waiter = space.as("alice").submit(Operation.READ, Template.of("job", Formal.INT), Duration.ZERO);
            Screen.awaitLabel(VIEW, "2 tuples, 1 waiting");
            assertThat(Screen.rows(controls(Table.class).get(0))).containsExactly("(\"room\") | 2");
            assertThat(Screen.rows(controls(Table.class).get(1))).containsExactly("read(\"job\", _: int) | alice");

            enter(OPERATION, "out(\"job\", 7");
            Screen.awaitLabel(VIEW, "Not understood");
            enter(OPERATION, "out(\"job\", 7)");
            Screen.awaitLabel(VIEW, "Put (\"job\", 7)");
            Screen.awaitLabel(VIEW, "3 tuples, 0 waiting");
            assertThat(waiter).isCompleted();

            controls(Table.class).getFirst().select(1);
            controls(Table.class).getFirst().notifyListeners(SWT.Selection, new Event());
            Student.push(VIEW, "Take Selected");
            Screen.awaitLabel(VIEW, "Took (\"job\", 7)");
            enter(OPERATION, "in(\"never\")");
            Screen.awaitLabel(VIEW, "2 tuples, 1 waiting");
            Student.push(VIEW, "Stop");
            Screen.awaitLabel(VIEW, "Nothing was taken");
            Screen.awaitLabel(VIEW, "2 tuples, 0 waiting");

            Student.push(VIEW, "Detach");
            assertThat(Screen.rows(controls(Table.class).get(0))).isEmpty();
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
}
