package org.synclab.acceptance;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.synclab.mutex.MutexSite;
import org.synclab.protocol.Algorithm;
import org.synclab.protocol.Message;
import org.synclab.testkit.TestKit;

class TestKitTest {
    @Algorithm(id = "barge")
    public static final class Barge extends MutexSite {
        @Override
        protected void onRequest() {
            enter();
        }

        @Override
        protected void onRelease() {}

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
