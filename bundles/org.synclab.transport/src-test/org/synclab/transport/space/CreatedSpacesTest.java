package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.space.Lease;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Security;

@Timeout(120)
class CreatedSpacesTest {
    private final Rig rig = new Rig();

    @TempDir
    Path data;

    private SpaceServer server;

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    private SpaceClient serve(int most) throws IOException {
        server = rig.own(SpaceServer.startDurable(Rig.SETTINGS.creatingSpaces(most), List.of("main"), data));
        return rig.own(SpaceClient.connect(server.endpoint(), Security.NONE));
    }

    @Test
    void aSpaceMakesWayForAnotherOnlyWhenItIsUnused() throws Exception {
        SpaceClient client = serve(1);
        TupleSpace room = client.space("room");
        Future<Tuple> waiting = rig.start(() -> room.read(JOB));
        Rig.await(() -> room.snapshot(0).waiterCount() == 1);
        assertFull(client);
        room.out(job(1));
        assertThat(waiting.get()).isEqualTo(job(1));
        assertFull(client);
        Lease lease = room.lease(JOB, Duration.ofHours(1));
        assertFull(client);
        lease.confirm();

        client.space("hall").out(job(2));
        assertThat(server.spaces()).containsExactly("main", "hall");
        assertThatThrownBy(() -> client.space(" ")).hasMessageContaining("has no space");
    }

    @Test
    void whatWasMadeIsThereAfterARestartAndNothingIsMadeUnasked() throws Exception {
        try (SpaceClient client = serve(5)) {
            client.space("room").out(job(1));
            client.space("empty");
        }
        server.close();
        SpaceClient client = serve(0);
        assertThat(client.space("room").readAll(JOB)).containsExactly(job(1));
        assertThatThrownBy(() -> client.space("empty"))
                .hasMessage("the server has no space 'empty'; it has main, room");
    }

    private static void assertFull(SpaceClient client) {
        assertThatThrownBy(() -> client.space("hall")).hasMessageContaining("makes no more spaces");
    }
}
