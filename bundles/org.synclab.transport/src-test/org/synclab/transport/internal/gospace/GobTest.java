package org.synclab.transport.internal.gospace;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.synclab.transport.internal.gospace.GobType.Boxed;
import org.synclab.transport.internal.gospace.GobType.Kind;
import org.synclab.transport.internal.gospace.GobType.Struct;

@Timeout(60)
class GobTest {
    /** Where no type is named, the bytes must be Go's very own. Otherwise only the types' names and ids differ. */
    @Test
    void writesWhatGoWrites() throws IOException {
        for (Recorded each : Recorded.all()) {
            if (each.operation().equals("PUT") || each.operation().equals("SIZE")) {
                assertThat(Recorded.meaning(each.reply()))
                        .isEqualTo(HexFormat.of().formatHex(each.reply()));
            }
            String rewritten = Recorded.meaning(each.request());
            assertThat(Recorded.meaning(HexFormat.of().parseHex(rewritten))).isEqualTo(rewritten);
        }
    }

    @Test
    void aRequestCutAnywhereIsWaitedFor() throws IOException {
        for (Recorded each : Recorded.all()) {
            for (int length = 0; length < each.request().length; length += 3) {
                assertThat(parse(Arrays.copyOf(each.request(), length))).isEmpty();
            }
        }
    }

    @Test
    void anyBytesAreARequestThatCanBeAnsweredOrABadOne() throws IOException {
        List<Recorded> samples = Recorded.all();
        Random random = new Random(1);
        Map<Class<?>, Integer> kinds = new HashMap<>();
        for (int i = 0; i < Integer.getInteger("fuzz", 30_000); i++) {
            Optional<GoRequest> parsed =
                    parse(mutate(samples.get(i % samples.size()).request(), random));
            kinds.merge(parsed.<Class<?>>map(Object::getClass).orElse(Optional.class), 1, Integer::sum);
            if (parsed.orElse(null) instanceof GoRequest.Put put) {
                byte[] reply = GobWriter.write(GoTuples.FIELDS, GoTuples.write(put.tuple(), List.of()));
                assertThat(new GoIntake().tuple(GoIntake.fields(GobReader.read(Unpooled.wrappedBuffer(reply)))))
                        .isEqualTo(put.tuple());
            }
        }
        assertThat(kinds.values())
                .hasSize(5)
                .allSatisfy(count -> assertThat(count).isGreaterThan(50));
    }

    @Test
    void aSmallRequestCannotGrowWithoutLimit() {
        Boxed deep = GobType.NIL;
        for (int i = 0; i < 200; i++) {
            deep = new Boxed("[]interface {}", GoTuples.INTERFACES, List.of(deep));
        }
        assertThat(refusal(deep)).contains("nested");

        GobType wide = new GobType(Kind.STRUCT);
        wide.parts.addAll(Collections.nCopies(1000, GobType.of(Kind.INT)));
        wide.fieldNames.addAll(Collections.nCopies(1000, "F"));
        List<Struct> allZero = Collections.nCopies(500_000, Struct.of());
        assertThat(refusal(new Boxed("[]main.Wide", new GobType(Kind.SLICE, wide), allZero)))
                .contains("1 MiB");

        GobType chain = GobType.of(Kind.INT);
        for (int i = 0; i < 200; i++) {
            chain = new GobType(Kind.SLICE, chain);
        }
        assertThat(refusal(new Boxed("main.Chain", chain, List.of()))).contains("128 types");
    }

    private static String refusal(Boxed field) {
        GobType message = new GobType(Kind.STRUCT, GobType.of(Kind.STRING), GobType.of(Kind.INTERFACE));
        message.fieldNames.addAll(List.of("Operation", "T"));
        Boxed tuple = new Boxed(GoTuples.TUPLE, GoTuples.FIELDS, Struct.of(List.of(field)));
        byte[] request = GobWriter.write(message, Struct.of("PUT_REQUEST".getBytes(), tuple));
        return ((GoRequest.Bad) parse(request).orElseThrow()).cause();
    }

    private static Optional<GoRequest> parse(byte[] bytes) {
        return GoRequest.parse(Unpooled.wrappedBuffer(bytes));
    }

    /** Changes, drops or repeats a few bytes, mostly towards the end, where the fields are. */
    private static byte[] mutate(byte[] sample, Random random) {
        byte[] bytes = sample;
        for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
            int at = Math.max(random.nextInt(bytes.length), random.nextInt(bytes.length));
            ByteBuf out = Unpooled.buffer().writeBytes(bytes, 0, at);
            switch (random.nextInt(5)) {
                case 0 -> out.writeByte(random.nextInt(256));
                case 1 -> out.writeByte(random.nextInt(18));
                case 2 -> out.writeByte(0xf8).writeLong(random.nextBoolean() ? random.nextLong() : -random.nextInt(3));
                case 3 -> out.writeBytes(bytes, at, random.nextInt(bytes.length - at));
                default -> out.writeByte(bytes[at] + 2 * (random.nextInt(5) - 2));
            }
            bytes = ByteBufUtil.getBytes(out.writeBytes(bytes, at + 1, bytes.length - at - 1));
        }
        return bytes;
    }
}
