package org.synclab.transport.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.synclab.transport.space.Rig.JOB;
import static org.synclab.transport.space.Rig.job;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.synclab.space.Formal;
import org.synclab.space.Operation;
import org.synclab.space.SpaceEvent;
import org.synclab.space.SpaceException;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.space.TupleSpace;
import org.synclab.transport.Endpoint;
import org.synclab.transport.internal.wire.Reply;

@Timeout(120)
class LimitsTest {
    private final Rig rig = new Rig();

    @AfterEach
    void close() throws Exception {
        rig.close();
    }

    @Test
    void aTuplePastTheLimitsIsRefusedAndTheConnectionGoesOn() throws Exception {
        TupleSpace space = rig.connect(rig.serve(Rig.SETTINGS).endpoint());
        assertThatThrownBy(() -> space.out(Tuple.of("x".repeat(1 << 20)))).hasMessageContaining("1 MiB");
        assertThatThrownBy(() -> space.out(nested(101))).hasMessageContaining("100 deep");
        assertThatThrownBy(() -> space.out(Tuple.of("\uD83D"))).hasMessageContaining("surrogate");
        assertThatThrownBy(() -> space.as("x".repeat(256)).out(job(1))).hasMessageContaining("255 characters");
        assertThatThrownBy(() -> space.readp(JOB.where(tuple -> true))).hasMessageContaining("condition");
        for (Tuple largest : List.of(nested(100), Tuple.of("x".repeat((1 << 20) - 10)))) {
            space.out(largest);
            assertThat(space.in(Template.of(Formal.ANY)).equals(largest)).isTrue();
        }
    }

    private static Tuple nested(int depth) {
        return depth == 1 ? Tuple.of(0) : Tuple.of(nested(depth - 1));
    }

    @Test
    void aFullServerRefusesUntilTuplesLeaveInAnyWay() throws Exception {
        TupleSpace space =
                rig.connect(rig.serve(Limits.DEFAULT.withStoredBytes(1500)).endpoint());
        Tuple large = Tuple.of("x".repeat(1000));
        Template any = Template.of(Formal.ANY);
        space.out(large);
        assertThatThrownBy(() -> space.out(large)).hasMessageContaining("stores 1500 bytes at most");
        space.in(any);
        space.out(large, Duration.ofMillis(20));
        putWhenThereIsRoom(space, large);
        rig.local.in(any);
        putWhenThereIsRoom(space, large);
        assertThat(space.readAll(any)).hasSize(1);
    }

    private static void putWhenThereIsRoom(TupleSpace space, Tuple tuple) throws InterruptedException {
        while (true) {
            try {
                space.out(tuple);
                return;
            } catch (SpaceException e) {
                Thread.sleep(5);
            }
        }
    }

    @Test
    void waitersAreLimitedForEachConnectionAndInAll() throws Exception {
        Endpoint server = rig.serve(Limits.DEFAULT.withWaiters(3, 2)).endpoint();
        TupleSpace greedy = rig.connect(server);
        TupleSpace modest = rig.connect(server);
        rig.start(() -> greedy.read(JOB));
        rig.start(() -> greedy.read(JOB));
        rig.awaitWaiters(2);
        assertThatThrownBy(() -> greedy.in(JOB)).hasMessageContaining("2 for a connection");
        Future<Tuple> third = rig.start(() -> modest.read(JOB));
        rig.awaitWaiters(3);
        assertThatThrownBy(() -> modest.in(JOB)).hasMessageContaining("3 in all");
        modest.out(job(1));
        third.get();
        assertThat(modest.in(Template.of("other"), Duration.ofMillis(1))).isEmpty();
    }

    @Test
    void connectionsAreLimited() throws Exception {
        Endpoint server = rig.serve(Limits.DEFAULT.withConnections(1)).endpoint();
        rig.connect(server);
        assertThatThrownBy(() -> rig.connect(server)).hasMessageContaining("limit of 1 connections");
    }

    @Test
    void garbageIsAnsweredAndEndsOnlyItsOwnConnection() throws Exception {
        Endpoint server = rig.serve(Rig.SETTINGS).endpoint();
        TupleSpace space = rig.connect(server);
        for (byte[] garbage : List.of(new byte[] {0, 0, 0, 1, 9}, new byte[] {127, 0, 0, 0})) {
            RawClient client = rig.own(RawClient.inSession(server, UUID.randomUUID()));
            client.sendBytes(garbage);
            assertThat(((Reply.Refused) client.receive()).reason()).contains("frame");
            assertThat(client.isAtEnd()).isTrue();
        }
        space.out(job(1));
        assertThat(space.in(JOB)).isEqualTo(job(1));
    }

    @Test
    void aClientThatDoesNotReadIsNotServedFurtherAndThenDropped() throws Exception {
        Endpoint server =
                rig.serve(Limits.DEFAULT.withStall(Duration.ofMillis(200))).endpoint();
        rig.local.out(Tuple.of("x".repeat(500_000)));
        AtomicInteger served = new AtomicInteger();
        rig.local.addListener(event -> served.addAndGet(event instanceof SpaceEvent.Matched ? 1 : 0));
        RawClient stalled = rig.own(RawClient.inSession(server, UUID.randomUUID()));
        stalled.send(1, RawClient.find(Operation.READ, JOB));
        rig.awaitWaiters(1);
        Future<Object> asking = rig.start(() -> {
            for (int id = 2; ; id++) {
                stalled.send(id, RawClient.find(Operation.READP, Template.of(Formal.ANY)));
            }
        });
        assertThat(rig.connect(server).readp(JOB)).isEmpty();
        rig.awaitWaiters(0);
        assertThatThrownBy(asking::get).hasCauseInstanceOf(IOException.class);
        assertThat(served.get()).isLessThan(200);
    }
}
