package org.synclab.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Kind;
import org.synclab.protocol.Message;
import org.synclab.protocol.Option;
import org.synclab.protocol.Referee;
import org.synclab.protocol.Site;
import org.synclab.protocol.Solves;

class TestKitTest {
    @Kind(id = "room", title = "A room for one", promises = "alone")
    @Option(name = "sites", types = Option.Type.INT, byDefault = "2", min = 1, description = "How many.")
    static final class Doorkeeper extends Referee {
        @Override
        protected void onStart() {
            if (sites() > 1) {
                violate("alone", "there is room for one");
            }
        }

        @Override
        protected void onReport(int site, Message report) {}
    }

    @Solves(Doorkeeper.class)
    abstract static class Guest extends Site {}

    @Algorithm(id = "barge")
    public static final class Barge extends Guest {
        @Override
        protected void onMessage(int from, Message message) {}
    }

    private final TestKit kit = TestKit.of(() -> List.of(Barge.class));

    @Test
    void namesOnlyTheExpectationsThatFail() {
        String scenario = """
                algorithm "barge" { sites = %d }
                expect check "Safe": not violation
                expect run "Free": messages == 0
                """;
        kit.assertPasses(scenario.formatted(1));
        assertThatThrownBy(() -> kit.assertPasses(scenario.formatted(2)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("line 2, Safe")
                .hasMessageNotContaining("Free");
    }

    @Test
    void anErrorInTheScenarioFailsTheTestWithItsPlace() {
        assertThatThrownBy(() -> kit.assertPasses("algorithm \"bargee\" {}"))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(":1:11: error:");
    }

    @Test
    void nothingToJudgeIsNoPass() {
        assertThatThrownBy(() -> kit.assertPasses("algorithm \"barge\" {}")).hasMessageContaining("no expect line");
        assertThatThrownBy(kit::assertExamplesPass).hasMessageContaining("no examples");
        assertThatThrownBy(() -> TestKit.of(() -> List.of(String.class))).hasMessageContaining("would refuse");
    }
}
