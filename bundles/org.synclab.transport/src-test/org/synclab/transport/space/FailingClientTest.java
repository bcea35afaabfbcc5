package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.synclab.space.Lease;
import org.synclab.space.Operation;
import org.synclab.space.Snapshot;
import org.synclab.space.SpaceException;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.Security;
import org.synclab.transport.internal.wire.Call;
import org.synclab.transport.internal.wire.Reply;
import org.synclab.transport.internal.wire.SpaceProtocol;

/** Whatever happens to a client or its connection, no tuple is lost or doubled. */
@Timeout(120)
class FailingClientTest {
    private final Rig rig = new Rig();

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    @Test
    void dyingWhileWaitingOrBeforeConfirmingCostsNoTuple() throws Exception {
        Endpoint server = rig.serve(Rig.SETTINGS).endpoint();
        TupleSpace space = rig.connect(server);
        for (int trial = 0; trial < 30; trial++) {
            try (RawClient doomed = RawClient.inSession(server, UUID.randomUUID())) {
                doomed.send(1, RawClient.find(Operation.IN, JOB));
                rig.awaitWaiters(1);
                if (trial % 2 == 0) {
                    space.out(job(trial));
                    assertThat(doomed.receive()).isEqualTo(new Reply.Found(List.of(job(trial)), false));
                }
            }
            if (trial % 2 == 1) {
                space.out(job(trial));
            }
            assertThat(space.in(JOB)).isEqualTo(job(trial));
        }
    }

    @Test
    void aFrozenClientLosesItsClaim() throws Exception {
        Endpoint server =
                rig.serve(Limits.DEFAULT.withStall(Duration.ofMillis(20))).endpoint();
        RawClient frozen = rig.own(RawClient.inSession(server, UUID.randomUUID()));
        rig.local.out(job(1));
        frozen.call(1, RawClient.find(Operation.IN, JOB));
        assertThat(rig.local.in(JOB)).isEqualTo(job(1));
        assertThat(frozen.call(2, new Call.Confirm(1, 1))).isEqualTo(new Reply.Done(false));
    }

    @Test
    void anInterruptOrTimeOutThatRacesWithAnOutCostsNoTuple() throws Exception {
        TupleSpace space = rig.connect(rig.serve(Rig.SETTINGS).endpoint());
        for (int trial = 0; trial < 200; trial++) {
            Duration timeout = trial % 4 == 0 ? Duration.ofMillis(1) : Duration.ofHours(1);
            FutureTask<Optional<Tuple>> taker = new FutureTask<>(() -> {
                try {
                    return space.in(JOB, timeout);
                } catch (InterruptedException e) {
                    return Optional.empty();
                }
            });
            Thread thread = (trial % 3 == 0 ? Thread.ofVirtual() : Thread.ofPlatform()).start(taker);
            Rig.await(() -> taker.isDone() || rig.local.snapshot(0).waiterCount() == 1);
            rig.local.out(job(trial));
            thread.interrupt();
            Optional<Tuple> taken = taker.get();
            assertThat(taken.isPresent() ? taken.get() : space.in(JOB)).isEqualTo(job(trial));
            assertThat(space.snapshot(0)).isEqualTo(new Snapshot(List.of(), 0, List.of(), 0, 0));
        }
    }

    @Test
    void aRepeatedChangeTakesEffectOnceAndGetsTheSameAnswer() throws Exception {
        Endpoint server = rig.serve(Rig.SETTINGS).endpoint();
        UUID session = UUID.randomUUID();
        Call misplaced = new Call.Put(2, "nowhere", "", job(2), SpaceProtocol.FOREVER);
        for (int connection = 0; connection < 3; connection++) {
            RawClient client = rig.own(RawClient.inSession(server, session));
            assertThat(client.call(1, RawClient.put(1, job(1)))).isEqualTo(new Reply.Done(true));
            assertThat(client.call(2, misplaced)).isInstanceOf(Reply.Refused.class);
        }
        assertThat(rig.local.readAll(JOB)).containsExactly(job(1));
    }

    @Test
    void theTableOfSessionsIsBounded() throws Exception {
        Limits limits = Limits.DEFAULT.withConnections(4);
        Endpoint server = rig.serve(limits).endpoint();
        List<UUID> sessions = Stream.generate(UUID::randomUUID)
                .limit(2 * limits.connections() + 1)
                .toList();
        for (UUID session : sessions) {
            try (RawClient client = RawClient.inSession(server, session)) {
                client.sendFrame(new byte[0]);
                client.receive();
                assertThat(client.isAtEnd()).isTrue();
            }
        }
        RawClient client = rig.own(new RawClient(server));
        assertThat(((Reply.Welcome) client.call(0, new Call.Hello(sessions.get(0), true))).known())
                .isFalse();
        assertThat(((Reply.Welcome) client.call(0, new Call.Hello(sessions.get(1), true))).known())
                .isTrue();
    }

    @Test
    void aWaitAndALeaseSurviveABrokenConnection() throws Exception {
        CuttingProxy proxy = rig.own(new CuttingProxy(rig.serve(Rig.SETTINGS).endpoint(), Integer.MAX_VALUE));
        TupleSpace space = rig.connect(proxy.endpoint());
        space.out(job(1));
        Lease lease = space.lease(JOB, Duration.ofHours(1));
        Future<Tuple> waiting = rig.start(() -> space.in(JOB));
        rig.awaitWaiters(1);
        proxy.cutAll();
        assertThat(lease.confirm()).isTrue();
        space.out(job(2));
        assertThat(waiting.get()).isEqualTo(job(2));
    }

    @Test
    void aServerThatForgotTheClientLeavesOnlyUnansweredChangesInDoubt() throws Exception {
        CuttingProxy proxy = rig.own(new CuttingProxy(rig.serve(Rig.SETTINGS).endpoint(), Integer.MAX_VALUE));
        TupleSpace space = rig.connect(proxy.endpoint());
        proxy.target = rig.serve(Rig.SETTINGS).endpoint();
        proxy.cutAll();
        assertThatThrownBy(() -> space.out(job(1))).hasMessageContaining("may or may not have taken effect");
        space.out(job(2));
        assertThat(space.readAll(JOB)).containsExactly(job(2));
    }

    @Test
    void aSilentServerFailsTheCallInsteadOfHangingIt() throws Exception {
        CuttingProxy proxy = rig.own(new CuttingProxy(rig.serve(Rig.SETTINGS).endpoint(), Integer.MAX_VALUE));
        TupleSpace space = impatientClient(proxy.endpoint()).space("main");
        proxy.silent = true;
        assertThatThrownBy(() -> space.readp(JOB))
                .isInstanceOf(SpaceException.class)
                .hasMessage("cannot connect to " + proxy.endpoint() + ": it does not answer");
    }

    /** On a busy machine even the first connection may outlast so short a patience. */
    private SpaceClient impatientClient(Endpoint server) throws InterruptedException {
        while (true) {
            try {
                return rig.own(SpaceClient.connect(server, Security.NONE, Duration.ofMillis(100)));
            } catch (IOException e) {
                Thread.sleep(10);
            }
        }
    }
}
