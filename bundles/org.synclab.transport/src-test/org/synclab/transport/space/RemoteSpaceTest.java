package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.synclab.space.Formal;
import org.synclab.space.Lease;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceClosedException;
import org.synclab.space.SpaceEvent;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Certificates;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.Tls;
import org.synclab.transport.Token;

@Timeout(120)
class RemoteSpaceTest {
    private final Rig rig = new Rig();
    private SpaceServer server;
    private TupleSpace space;

    @BeforeEach
    void connect() throws IOException {
        server = rig.serve(Rig.SETTINGS);
        space = rig.connect(server.endpoint());
    }

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    @Test
    void everyKindOfValueComesBackTheSame() throws Exception {
        Tuple nested = Tuple.of(1, "x").labelled(List.of("a", "b"));
        Tuple tuple = Tuple.of(Long.MIN_VALUE, -0.0, Double.NaN, true, "żółć 😀\0", nested, List.of(List.of(), 2));
        space.out(tuple);
        Template template = Template.of(
                Formal.INT, Formal.FLOAT, Formal.ANY, Formal.BOOL, Formal.STRING, Formal.TUPLE, Formal.LIST);
        assertThat(space.read(template).getTuple(5).labels()).containsExactly("a", "b");
        assertThat(space.in(Template.copyOf(tuple.fields()))).isEqualTo(tuple);
        assertThat(space.readp(template)).isEmpty();
    }

    @Test
    void operationsMeanWhatTheyMeanLocally() throws Exception {
        for (int i = 1; i <= 4; i++) {
            space.out(job(i));
        }
        assertThat(space.readp(JOB)).contains(job(1));
        assertThat(space.inp(JOB)).contains(job(1));
        assertThat(space.in(JOB, Duration.ZERO)).contains(job(2));
        assertThat(space.readAll(JOB)).containsExactly(job(3), job(4));
        assertThat(space.inAll(JOB)).containsExactly(job(3), job(4));
        assertThat(space.inp(JOB)).isEmpty();
        assertThat(space.read(JOB, Duration.ofMillis(1))).isEmpty();
        space.eval("job", (Callable<Integer>) () -> 5);
        assertThat(space.in(JOB)).isEqualTo(job(5));
        assertThat(space.snapshot(10)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
    }

    @Test
    void spacesAreSeparateAndAnUnknownOneIsNamed() throws Exception {
        SpaceClient client = rig.own(SpaceClient.connect(server.endpoint(), Security.NONE));
        client.space("other").out(job(1));
        assertThat(space.readp(JOB)).isEmpty();
        assertThatThrownBy(() -> client.space("mian")).hasMessageContainingAll("no space 'mian'", "main", "other");
    }

    @Test
    void aBlockedCallHoldsUpNoOther() throws Exception {
        List<Future<Tuple>> waiting = IntStream.range(0, 50)
                .mapToObj(i -> rig.start(() -> space.in(Template.of("job", i))))
                .toList();
        rig.awaitWaiters(50);
        for (int i = 49; i >= 0; i--) {
            space.out(job(i));
            assertThat(waiting.get(i).get()).isEqualTo(job(i));
        }
    }

    @Test
    void theCallerIsKnownOnTheServer() throws Exception {
        List<SpaceEvent> events = new CopyOnWriteArrayList<>();
        rig.local.addListener(events::add);
        Future<Tuple> taken = rig.start(() -> space.as("worker").in(JOB));
        rig.awaitWaiters(1);
        Request waiter = new Request("worker", Operation.IN, JOB, true);
        assertThat(space.snapshot(5).waiters()).containsExactly(waiter);
        space.as("master").out(job(1));
        taken.get();
        assertThat(events)
                .containsExactly(
                        new SpaceEvent.Waiting(waiter),
                        new SpaceEvent.Put("master", 1, job(1), List.of(waiter), List.of()),
                        new SpaceEvent.Confirmed(1, job(1)));
    }

    @Test
    void aLongResultComesInParts() throws Exception {
        List<Tuple> tuples = IntStream.range(0, 200)
                .mapToObj(i -> Tuple.of(i, "x".repeat(100_000)))
                .toList();
        for (Tuple tuple : tuples) {
            rig.local.out(tuple);
        }
        assertThat(space.snapshot(1000).tupleCount()).isEqualTo(200);
        assertThat(space.inAll(Template.of(Formal.INT, Formal.ANY)).equals(tuples))
                .isTrue();
        assertThat(rig.local.snapshot(0).tupleCount()).isZero();
    }

    @Test
    void aLeaseReturnsItsTupleUnlessConfirmed() throws Exception {
        space.out(job(1));
        Lease released = space.lease(JOB, Duration.ofHours(1));
        assertThat(space.readp(JOB)).isEmpty();
        released.release();
        assertThat(released.confirm()).isFalse();

        Lease lapsed = space.lease(JOB, Duration.ofMillis(1));
        Lease kept = space.lease(JOB, Duration.ofHours(1));
        assertThat(lapsed.renew(Duration.ofHours(1))).isFalse();
        assertThat(lapsed.confirm()).isFalse();
        assertThat(kept.tuple()).isEqualTo(job(1));
        assertThat(kept.confirm()).isTrue();
        assertThat(space.snapshot(0)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
    }

    @Test
    void closingReleasesWaitersAndLeases() throws Exception {
        space.out(job(1));
        space.lease(JOB, Duration.ofHours(1));
        Future<Tuple> waiting = rig.start(() -> space.in(JOB));
        rig.awaitWaiters(1);
        space.close();
        assertThatThrownBy(waiting::get).hasCauseInstanceOf(SpaceClosedException.class);
        assertThatThrownBy(() -> space.readp(JOB)).isInstanceOf(SpaceClosedException.class);
        assertThat(rig.local.read(JOB)).isEqualTo(job(1));
    }

    @Test
    void closingTheServedSpaceReleasesItsClients() throws Exception {
        Future<Tuple> waiting = rig.start(() -> space.in(JOB));
        rig.awaitWaiters(1);
        rig.local.close();
        assertThatThrownBy(waiting::get).hasCauseInstanceOf(SpaceClosedException.class);
        assertThatThrownBy(() -> space.out(job(1))).isInstanceOf(SpaceClosedException.class);
    }

    @Test
    void worksOverTlsWithAToken(@TempDir Path folder) throws Exception {
        Certificates own = Certificates.own(folder);
        Security secret = Security.NONE.with(Token.random());
        Security listening = secret.with(Tls.server(own.certificate(), own.key()));
        Endpoint endpoint =
                rig.serve(ServerSettings.at(Endpoint.loopback(0), listening)).endpoint();
        Tls trusting = Tls.client(own.certificate());
        rig.own(SpaceClient.connect(endpoint, secret.with(trusting)))
                .space("main")
                .out(job(1));
        assertThat(space.readp(JOB)).contains(job(1));

        Tls suspicious = Tls.client(Certificates.foreign(folder).certificate());
        assertThatThrownBy(() -> SpaceClient.connect(endpoint, secret.with(suspicious)))
                .hasMessageContaining("not trusted");
        assertThatThrownBy(() -> SpaceClient.connect(endpoint, Security.NONE.with(trusting)))
                .hasMessageContaining("needs a token");
        assertThatThrownBy(() -> SpaceClient.connect(endpoint, secret)).hasMessageContaining("only one end uses TLS");
    }
}
