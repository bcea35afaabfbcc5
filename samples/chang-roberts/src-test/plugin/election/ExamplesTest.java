package plugin.election;

import org.junit.jupiter.api.Test;
import org.synclab.testkit.TestKit;

class ExamplesTest {
    @Test
    void examplesMeetTheirExpectations() {
        TestKit.of(new Library()).assertExamplesPass();
    }
}
