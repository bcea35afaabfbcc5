package org.synclab.transport.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.TooLongFrameException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.synclab.space.Formal;
import org.synclab.space.Operation;
import org.synclab.space.Request;
import org.synclab.space.Snapshot;
import org.synclab.space.Template;
import org.synclab.space.Tuple;
import org.synclab.transport.RefusedException;
import org.synclab.transport.Security;
import org.synclab.transport.Token;
import org.synclab.transport.internal.FrameDecoder;
import org.synclab.transport.internal.Handshake;

class SpaceProtocolTest {
    private static final Tuple TUPLE =
            Tuple.of("é", 1, 0.5, true, Tuple.of(2).labelled(List.of("label")), List.of(List.of("x")));
    private static final Template TEMPLATE = Template.of("a", Formal.ANY, Formal.LIST, TUPLE);
    private static final List<Call> CALLS = List.of(
            new Call.Hello(new UUID(1, 2), true),
            new Call.Put(1, "main", "me", TUPLE, SpaceProtocol.FOREVER),
            new Call.Confirm(2, 3),
            new Call.Find("main", "me", Operation.READ_ALL, TEMPLATE, 5),
            new Call.Hold(3, 4),
            new Call.Cancel(3),
            new Call.Look("main", 10),
            new Call.Goodbye());
    private static final List<Reply> REPLIES = List.of(
            new Reply.Welcome(true, List.of("main")),
            new Reply.Done(true),
            new Reply.Found(List.of(TUPLE, Tuple.of()), true),
            new Reply.Picture(
                    new Snapshot(List.of(TUPLE), 2, List.of(new Request("me", Operation.IN, TEMPLATE, true)), 3, 4)),
            new Reply.Refused("why", true));

    private final Random random = new Random(1);

    private static ByteBuf frame(Object message) {
        ByteBuf frame = Unpooled.buffer();
        if (message instanceof Call call) {
            SpaceProtocol.write(frame, 7, call);
        } else {
            SpaceProtocol.write(frame, 7, (Reply) message);
        }
        return frame;
    }

    @Test
    void everyMessageReadsBack() {
        CALLS.forEach(call -> assertThat(SpaceProtocol.readCall(frame(call))).isEqualTo(new Envelope<>(7, call)));
        REPLIES.forEach(
                reply -> assertThat(SpaceProtocol.readReply(frame(reply))).isEqualTo(new Envelope<>(7, reply)));
    }

    /** These bytes follow from the manual, and released clients depend on them. */
    @Test
    void theBytesOfVersionOneStayAsTheyAre() {
        assertThat(ByteBufUtil.hexDump(frame(new Call.Find("s", "", Operation.READP, Template.of("a", Formal.INT), 0))))
                .isEqualTo("0000000000000007 04 0000000173 00000000 03 00000002 040000000161 0701 0000000000000000"
                        .replace(" ", ""));
        assertThat(ByteBufUtil.hexDump(frame(new Reply.Found(List.of(Tuple.of("a", 5)), false))))
                .isEqualTo(
                        "0000000000000007 03 00000001 00000002 040000000161 010000000000000005 00 00".replace(" ", ""));
    }

    @Test
    void aDamagedFrameIsAMessageOrAWireException() {
        int refused = 0;
        int rounds = 20_000;
        for (int i = 0; i < rounds; i++) {
            boolean isCall = i % 2 == 0;
            List<?> samples = isCall ? CALLS : REPLIES;
            ByteBuf damaged = damage(frame(samples.get(random.nextInt(samples.size()))));
            try {
                Envelope<?> read = isCall ? SpaceProtocol.readCall(damaged) : SpaceProtocol.readReply(damaged);
                ByteBuf again = frame(read.message());
                assertThat((isCall ? SpaceProtocol.readCall(again) : SpaceProtocol.readReply(again)).message())
                        .isEqualTo(read.message());
            } catch (WireException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(rounds / 10, rounds * 9 / 10);
    }

    @Test
    void nestingIsRefusedBeforeItCanExhaustTheStackOrTheHeap() {
        ByteBuf bomb = Unpooled.buffer();
        for (int i = 0; i < 100_000; i++) {
            bomb.writeInt(400_000).writeByte(6);
        }
        assertThatThrownBy(() -> TupleCodec.readTuple(bomb)).hasMessageContaining("100 deep");
    }

    @Test
    void framesSurviveAnyCutOfTheStreamAndGarbageEndsIt() {
        for (int round = 0; round < 500; round++) {
            EmbeddedChannel channel = new EmbeddedChannel(new FrameDecoder());
            ByteBuf stream = Unpooled.buffer();
            CALLS.stream()
                    .map(SpaceProtocolTest::frame)
                    .forEach(frame -> stream.writeInt(frame.readableBytes()).writeBytes(frame));
            while (stream.isReadable()) {
                channel.writeInbound(stream.readBytes(1 + random.nextInt(Math.min(40, stream.readableBytes()))));
            }
            for (Call call : CALLS) {
                ByteBuf frame = channel.readInbound();
                assertThat(SpaceProtocol.readCall(frame).message()).isEqualTo(call);
                frame.release();
            }
            assertThatThrownBy(() -> channel.writeInbound(Unpooled.copyInt(random.nextInt() | 2048, 0)))
                    .isInstanceOf(TooLongFrameException.class);
            assertThatThrownBy(() -> channel.writeInbound(Unpooled.copyInt(0)))
                    .isInstanceOf(TooLongFrameException.class);
            assertThat(channel.finishAndReleaseAll()).isFalse();
        }
    }

    @Test
    void noDamagedHandshakeLetsAnyoneIn() throws RefusedException {
        Security secret = Security.NONE.with(new Token("open sesame"));

        for (int round = 0; round < 2000; round++) {
            List<Handshake> ends = List.of(
                    new Handshake.Server(secret, SpaceProtocol.SERVICE),
                    new Handshake.Client(secret, SpaceProtocol.SERVICE));
            Deque<byte[]> frames = new ArrayDeque<>();
            ends.get(1).open(frames::add);
            int sound = round % 4;
            for (int step = 0; step < sound; step++) {
                ends.get(step % 2).receive(frames.remove(), frames::add);
            }
            byte[] damaged = frames.remove();
            damaged[random.nextInt(damaged.length)] ^= (byte) (1 + random.nextInt(255));
            frames.add(random.nextBoolean() ? damaged : Arrays.copyOf(damaged, random.nextInt(damaged.length)));
            assertThatThrownBy(() -> {
                        for (int step = sound; !ends.get(step % 2).receive(frames.remove(), frames::add); ) {
                            step++;
                        }
                    })
                    .isInstanceOf(RefusedException.class);
        }
    }

    private ByteBuf damage(ByteBuf frame) {
        for (int i = random.nextInt(3); i >= 0; i--) {
            frame.setByte(
                    random.nextInt(frame.writerIndex()), random.nextBoolean() ? random.nextInt(9) : random.nextInt());
        }
        return random.nextInt(5) == 0 ? frame.writerIndex(random.nextInt(frame.writerIndex())) : frame;
    }
}
