package org.synclab.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(50)
class ServerLabTest {
    @Test
    void measuresEachModelUnderEachLoad() throws Exception {
        List<String> seen = new ArrayList<>();

        ServerLab.run(
                experiment(List.of(3, 1, 3), ServerModel.ITERATIVE, ServerModel.THREAD_POOL),
                result -> seen.add(result.model() + " " + result.clients() + " "
                        + result.replies().right()));

        assertThat(seen).containsExactly("iterative 1 2", "iterative 3 6", "thread-pool 1 2", "thread-pool 3 6");
    }

    @Test
    void interruptionCancelsAndLeavesNoProcess() {
        Experiment experiment = experiment(List.of(1, 2), ServerModel.PROCESS_POOL);

        assertThatExceptionOfType(InterruptedException.class)
                .isThrownBy(() -> ServerLab.run(
                        experiment, first -> Thread.currentThread().interrupt()));
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void refusesLoadsPastTheLimits() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> experiment(List.of(0), ServerModel.THREAD))
                .withMessage("clients must be from 1 to 400, not 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> experiment(List.of(65), ServerModel.PROCESS))
                .withMessage("with a process per connection, clients must be from 1 to 64, not 65");
    }

    @Test
    void readsModelIds() {
        assertThat(ServerModel.byId("process-pool")).isEqualTo(ServerModel.PROCESS_POOL);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ServerModel.byId("fork"))
                .withMessageContaining("iterative, multiplex");
    }

    private static Experiment experiment(List<Integer> clients, ServerModel... models) {
        return new Experiment(List.of(models), Optional.empty(), clients, 2, 1, Work.SLEEP, 2);
    }
}
